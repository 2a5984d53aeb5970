// The text of Fuji's rule card.

export const cardText = {
  goal: {
    title: "The goal",
    lines: { always: "You are one team. Get everyone to the village before the lava gets you." },
  },
  setUp: {
    title: "Set up",
    lines: {
      always: "2 to 4 players each get 25 stamina and six dice.",
      "fuji.equipment": "The full game adds equipment, injuries and skills, which bend these rules.",
    },
  },
  plan: {
    title: "1. Roll, and pick a tile",
    lines: {
      "fuji.plan": "Roll in secret. Pick a tile up to 3 steps away (no diagonals), or stay.",
      "fuji.distinct": "Do not pick a neighbour’s tile.",
      "fuji.talk": "Say “good”, “fair” or “poor”, never numbers.",
    },
  },
  reroll: {
    title: "2. Reroll",
    lines: {
      "fuji.rerolls":
        "Stay, and you get 2 rerolls. Go 1 or 2 steps, and you get 1. A round arrow on your tile adds 1. Reroll any dice you like.",
    },
  },
  total: {
    title: "3. Add up",
    lines: { "fuji.total": "Find the dice that match your tile. Add up their numbers." },
  },
  compare: {
    title: "4. Beat both neighbours",
    lines: {
      "fuji.compare": "They count their dice for your tile too. Beat both to move. A tie fails.",
      "fuji.neighbours": "Neighbours sit next to you. With 2 players, six spare dice are the other one.",
    },
  },
  stamina: {
    title: "5. Pay stamina",
    lines: {
      "fuji.stamina":
        "Your lead is how far you beat both neighbours. No lead costs 3 stamina, even if you stay. A lead of 5 or more is free.",
    },
  },
  lava: {
    title: "6. The lava spreads",
    lines: {
      "fuji.lava": "It flows one tile up, down, left and right. Then a new round starts.",
      "fuji.marker": "Crossing a marker adds an eruption.",
    },
  },
  end: {
    title: "The end",
    lines: {
      "fuji.win": "You all win when everyone is in the village.",
      "fuji.lose": "You all lose if anyone is in lava, or has no stamina left.",
    },
  },
};

const span = (numbers: number[]) => numbers.join("–");

export const labels = {
  stamina: "stamina",
  dice: "your dice",
  reach: "up to 3 steps",
  owners: ["You", "Left", "Right"],
  steps: "Steps",
  rerolls: "Rerolls",
  lead: "Lead",
  cost: "Pay",
  span,
  leads: (leads: number[]) => (leads[1] ? span(leads) : leads[0] ? `${leads[0]}+` : "none"),
  wins: "you win",
  loses: "you lose",
};

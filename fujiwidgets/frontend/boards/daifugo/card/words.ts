// The text of Dai Fugō's rule card.

export const cardText = {
  goal: { title: "The goal", lines: { always: "Get rid of your cards before the others do." } },
  setUp: {
    title: "Set up",
    lines: {
      "daifugo.deal":
        "Deal out all 52 cards and one joker to 3 to 6 players. Anybody starts, and turns go to the left.",
    },
  },
  rank: {
    title: "Low to high",
    lines: {
      "daifugo.rank":
        "The 3 is lowest. After the king come the ace, the 2 and the joker. Suits have no rank.",
    },
  },
  lead: {
    title: "Start a trick",
    lines: {
      "daifugo.lead": "Lead one card, a run, or 2 to 4 cards of the same rank.",
      "daifugo.run": "A run is 3 or more in a row, in one suit.",
    },
  },
  follow: {
    title: "Your turn: beat it or pass",
    lines: {
      "daifugo.follow": "Play the same kind and number of cards, but higher.",
      "daifugo.pass": "Or pass. You can still play later.",
    },
  },
  trick: {
    title: "Win the trick",
    lines: {
      "daifugo.trick": "When all the others pass, the trick ends. Whoever played last starts the next one.",
    },
  },
  joker: {
    title: "The joker",
    lines: {
      "daifugo.joker": "Alone, it is the highest card. With other cards, it stands for any one card.",
    },
  },
  end: {
    title: "The end of a deal",
    lines: {
      "daifugo.out": "No cards left? You take the next place. Play on until one player is left.",
      "daifugo.score": "First scores 1. With 5 or 6 players, first scores 2 and second 1. Most points wins.",
    },
  },
  exchange: {
    title: "The next deal",
    lines: {
      "daifugo.exchange":
        "Last gives their best card to first, who gives any card back. With 5 or 6 players they swap two, and the next two players swap one. Then last leads.",
    },
  },
};

export const labels = {
  hand: "your hand",
  low: "low",
  high: "high",
  single: "single",
  set: "pair",
  run: "run",
  led: "on the table",
  beats: "beats it",
  fails: "no",
  last: "played last",
  pass: "pass",
  others: "all the others",
  first: "first out",
  left: "last place",
  up: "from last",
  down: "from first",
};

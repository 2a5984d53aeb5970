// The text of Fuji Flush's rule card.

export const cardText = {
  goal: { title: "The goal", lines: { always: "Be the first to get rid of all your cards." } },
  setUp: {
    title: "Set up",
    lines: {
      "flush.deal":
        "Deal 6 cards each for 3 to 6 players, or 5 each for 7 or 8. The rest is the draw pile. Turns go to the left.",
    },
  },
  turn: {
    title: "Your turn",
    lines: { "flush.play": "Put any one card face up in front of you. You cannot pass." },
  },
  beat: {
    title: "High flushes low",
    lines: {
      "flush.beat": "Your card flushes every card that is worth less. Throw those away. A tie stays.",
    },
  },
  draw: {
    title: "Flushed? Draw",
    lines: { "flush.draw": "If your card is flushed, draw a new one. So you got rid of nothing." },
  },
  low: {
    title: "You may play low",
    lines: {
      "flush.low-card-stays": "Only the new card flushes. Play a 3 after an 11, and both stay.",
    },
  },
  join: {
    title: "Same numbers join",
    lines: {
      "flush.join": "Add up cards with the same number. Two 5s are each worth 10.",
      "flush.no-join-on-total": "An 8 does not join two 4s. It ties.",
    },
  },
  push: {
    title: "Push through",
    lines: {
      "flush.push": "Is your card still there on your next turn? Throw it away, do not draw, and play.",
      "flush.push-together": "Cards joined to it go too.",
    },
  },
  end: {
    title: "The end",
    lines: {
      "flush.win": "You win when you have no card in your hand or in front of you. Players can win together.",
    },
  },
};

export const labels = {
  hand: "your hand",
  front: "in front of you",
  played: "you play",
  joined: (worth: number) => `worth ${worth}`,
  flushed: "flushed",
  stays: "stays",
  draw: "draw 1",
  still: "still there",
  gone: "gone for good",
};

// The read-aloud button's text, and the English for what a voice would skip or misread.

export const speechWords = { toggle: "Read aloud" };

const RANKS: Record<string, string> = { J: "jack", Q: "queen", K: "king", A: "ace" };
const SUITS: Record<string, string> = { "♥": "hearts", "♦": "diamonds", "♣": "clubs", "♠": "spades" };
const SIGNS: Record<string, string> = {
  "↻": "round arrow",
  "→": "to",
  "−": "minus",
  "+": "plus",
  "=": "equals",
  "×": "times",
  "<": "under",
  ">": "over",
  "·": ",",
};
const PLURALS =
  `ones twos threes fours fives sixes sevens eights nines tens elevens twelves thirteens fourteens
  fifteens sixteens seventeens eighteens nineteens twenties`.split(/\s+/);

export const pronounced = (text: string) =>
  text
    .replace(/\b(10|[2-9JQKA])([♥♦♣♠])\ufe0e?( (?=\w+[♥♦♣♠]))?/g, (_, rank, suit, more) => {
      return `${RANKS[rank] ?? rank} of ${SUITS[suit]}${more ? ", " : ""}`;
    })
    // An A on its own is more often a word than an ace.
    .replace(/\b[JQK]\b|\bA(?= 2\b[ ,]+(3|joker|and))/g, (rank) => RANKS[rank] ?? rank)
    .replace(/\bking A\b/g, "king ace")
    .replace(/[♥♦♣♠↻→−+=×<>·]/g, (sign) => ` ${SUITS[sign] ?? SIGNS[sign]} `)
    .replace(/(\d)–(?=\d)/g, "$1 to ")
    // Voices take "5s" for five seconds.
    .replace(/\b(\d+)s\b/g, (plural, number) => PLURALS[number - 1] ?? plural)
    .replace(/ +(?=[ ,.])/g, "")
    .trim();

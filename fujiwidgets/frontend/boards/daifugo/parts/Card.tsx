import { daifugoWords } from "../words";

const say = daifugoWords;

const SHAPES: Record<string, string> = {
  H: "M12 22C5 16 1.5 12.5 1.5 8a5.5 5.5 0 0 1 10.5-2.3A5.5 5.5 0 0 1 22.5 8c0 4.5-3.5 8-10.5 14z",
  D: "M12 1 21 12l-9 11-9-11z",
  S: "M12 1c6 6 10 8.5 10 12.7a4.7 4.7 0 0 1-8.7 2.4c.2 2.9 1 5 2.7 6.9H8c1.7-1.9 2.5-4 2.7-6.9A4.7 4.7 0 0 1 2 13.7C2 9.5 6 7 12 1z",
  C: "M12 1a5 5 0 0 1 3.7 8.4 5 5 0 1 1-2.4 7.6c.3 2.4 1.1 4.3 2.7 6H8c1.6-1.7 2.4-3.6 2.7-6a5 5 0 1 1-2.4-7.6A5 5 0 0 1 12 1z",
  K: "m12 1.5 3 7.4 8 .6-6.1 5.2 1.9 7.8-6.8-4.3-6.8 4.3 1.9-7.8L1 9.5l8-.6z",
};

export function cardName(code: string): string {
  const rank = code.slice(0, -1);
  return code === "JK" ? say.joker : say.card(say.ranks[rank] ?? rank, say.suits[code.slice(-1)] ?? "");
}

export function Suit({ suit }: { suit: string }) {
  return (
    <svg class="fw-suit" viewBox="0 0 24 24" aria-hidden="true">
      <path d={SHAPES[suit]} />
    </svg>
  );
}

interface CardProps {
  /** Missing for a card that is face down. */
  code?: string;
  [data: `data-${string}`]: string | boolean | undefined;
}

export function Card({ code, ...data }: CardProps) {
  if (!code) return <span class="fw-playing" data-suit="back" {...data} />;
  const suit = code.slice(-1);
  return (
    <span
      class="fw-playing"
      data-suit={suit}
      data-rank={code === "JK" ? code : code.slice(0, -1)}
      aria-hidden="true"
      {...data}
    >
      <Suit suit={suit} />
      <Suit suit={suit} />
    </span>
  );
}

// Neighbouring values differ clearly, and every ink reads on the card's cream.
const INKS = [
  "#8a2f6b",
  "#5a6b12",
  "#2f5aa8",
  "#2b7a3d",
  "#7446a0",
  "#16727f",
  "#b23a1e",
  "#a3305a",
  "#9a5711",
];

interface CardProps {
  value: number;
  class?: string;
  [data: `data-${string}`]: string | undefined;
}

export function Card({ value, class: className = "", ...data }: CardProps) {
  return (
    <span
      class={`fw-card ${className}`}
      style={{ color: INKS[value % INKS.length] }}
      aria-hidden="true"
      translate={false}
      {...data}
    >
      <i data-value={value} />
      <b>{value}</b>
      <svg viewBox="0 0 60 26" aria-hidden="true">
        <path d="M0 26C11 22 20 14 25 2h10c5 12 14 20 25 24z" fill="currentColor" />
        <path d="m25 2-3.5 7.5 4.5-2 4 4 4-4 4.5 2L35 2z" fill="#e6ecf3" />
      </svg>
    </span>
  );
}

export function Emblem() {
  const card = (turn: string, value: number, colour: string) => (
    <g transform={turn}>
      <rect x="-12" y="-18" width="24" height="36" rx="3.5" fill="#fffdf8" stroke="#1b3152" />
      <path d="M-11 16c4-2 7-5 9-9h4c2 4 5 7 9 9z" fill={colour} />
      <text y="3" fill={colour}>
        {value}
      </text>
    </g>
  );
  return (
    <svg viewBox="0 0 56 56" aria-hidden="true">
      {card("translate(18 29)rotate(-10)", 5, "#11707a")}
      {card("translate(38 28)rotate(9)", 8, "#9a5410")}
    </svg>
  );
}

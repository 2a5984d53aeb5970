export function Emblem() {
  return (
    <svg viewBox="0 0 56 56" aria-hidden="true">
      <path d="m24 15-5-9 7 4 2-8 3 8 7-4-6 9z" fill="#f2c14e" />
      <path d="M2 48c10-7 17-19 21-32h10c4 13 11 25 21 32z" fill="#5b83ba" />
      <path d="m23 16-4 11 5-3 3 9 4-9 6 3-4-11z" fill="#ee6a2c" />
      <rect x="8" y="34" width="19" height="19" rx="4" fill="#f2c14e" stroke="#1b3152" />
      <rect x="29" y="34" width="19" height="19" rx="4" fill="#f4a3c2" stroke="#1b3152" />
      <g fill="#1c2233">
        <text x="17.5" y="50">
          6
        </text>
        <text x="38.5" y="50">
          3
        </text>
      </g>
    </svg>
  );
}

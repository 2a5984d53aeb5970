export function Emblem() {
  return (
    <svg viewBox="0 0 56 56" aria-hidden="true">
      <g transform="translate(18 35)rotate(-10)" fill="#c1272d">
        <rect x="-12" y="-16" width="24" height="33" rx="3.5" fill="#fffdf8" />
        <text x="-2" y="1">
          3
        </text>
        <path d="m-2 3 4.5 5.5L-2 14l-4.5-5.5z" />
      </g>
      <g transform="translate(37 35)rotate(9)" fill="#1c2233">
        <rect x="-12" y="-16" width="24" height="33" rx="3.5" fill="#fffdf8" stroke="#1b3152" />
        <text y="1">2</text>
        <path d="M0 3c9 6 4 10 1 8l1 3h-4l1-3c-3 2-8-2 1-8z" />
      </g>
      <path d="m27 16 1-12 6 6 6-8 3 9 8-3-3 12z" fill="#f2c14e" stroke="#1b3152" />
    </svg>
  );
}

// The pictures on the map.

import type { Seat } from "../../types";

export function Volcano() {
  return (
    <svg class="fw-art" viewBox="0 0 40 40" aria-hidden="true">
      <path d="M2 37c7-5 11-12 13.5-21h9C27 25 31 32 38 37z" fill="#2a1412" />
      <path d="M15.5 16h9l1.8 8-3-2.5L20.5 29l-2.7-7.5L14 23z" fill="#ff8a3c" />
      <g fill="#ffc06b">
        <circle cx="20" cy="10" r="2.6" />
        <circle cx="14.5" cy="6.5" r="1.4" />
        <circle cx="25.5" cy="5" r="1.7" />
      </g>
    </svg>
  );
}

export function House() {
  return (
    <svg class="fw-house" viewBox="0 0 24 20" aria-hidden="true">
      <path d="M5 9h14v10H5z" fill="#fffdf7" />
      <path d="M0 10c5-1 9-4 12-9 3 5 7 8 12 9z" fill="#a8321d" />
      <path d="M10 12h4v7h-4z" fill="#5c4326" />
    </svg>
  );
}

export function Pawn({ seat, name, moves }: { seat: Seat; name: string; moves?: boolean }) {
  return (
    <span class="fw-pawn" data-seat={seat} data-piece={moves ? `pawn-${seat}` : undefined} aria-hidden="true">
      {name.charAt(0)}
    </span>
  );
}

// Decorative pictures of the mountain.

const MOUNTAIN = "M0 300C150 262 250 170 318 40q42-14 84 0c68 130 168 222 318 260z";
const SNOW = "M318 40q42-14 84 0c14 27 29 52 46 76l-34-14-20 30-30-32-32 34-20-32-40 14c17-24 32-49 46-76z";

/** The front page's backdrop. */
export function Landscape() {
  return (
    <svg class="fw-landscape" viewBox="0 -80 720 380" preserveAspectRatio="xMidYMax meet" aria-hidden="true">
      <circle cx="470" cy="30" r="96" fill="#d8492f" />
      <path d={MOUNTAIN} fill="#31588c" />
      <path d={SNOW} fill="#f3f6fb" />
      <path
        d="M96 112h150M60 134h120M520 150h140M566 172h120"
        stroke="#fff"
        stroke-opacity=".14"
        stroke-width="12"
        stroke-linecap="round"
      />
    </svg>
  );
}

/** The mountain, with a flag on its top for a finished lesson or a win. */
export function Summit({ hasFlag = true }: { hasFlag?: boolean }) {
  return (
    <svg class="fw-summit" viewBox="0 -90 720 390" aria-hidden="true">
      <circle cx="490" cy="60" r="84" fill="#f2c14e" />
      {hasFlag && (
        <>
          <path d="M360 36V-80" stroke="currentColor" stroke-width="8" stroke-linecap="round" />
          <path d="m364-80 92 30-92 30z" fill="#d8492f" />
        </>
      )}
      <path d={MOUNTAIN} fill="#31588c" />
      <path d={SNOW} fill="#dfe8f5" />
    </svg>
  );
}

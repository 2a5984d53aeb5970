const PATHS = {
  first: "M6 5v14M18 5 9 12l9 7z",
  back: "m15 5-7 7 7 7",
  forward: "m9 5 7 7-7 7",
  play: "M8 5v14l11-7z",
  fast: "m4 6 7 6-7 6zm9 0 7 6-7 6z",
  pause: "M8 5v14M16 5v14",
  check: "m5 12.5 4.5 4.5L19 7.5",
  cross: "M6 6l12 12M18 6 6 18",
  arrow: "M5 12h14m-6-6 6 6-6 6",
  hint: "M9.5 18h5M10.5 21h3M12 3a6 6 0 0 0-3.5 10.9c.7.5 1 1.1 1 1.6h5c0-.5.3-1.1 1-1.6A6 6 0 0 0 12 3z",
  undo: "M9 5 4 10l5 5M4 10h10a5.5 5.5 0 0 1 0 11h-3",
  again: "M19 12a7 7 0 1 1-2.3-5.2M18 3v4.5h-4.5",
  book: "M12 6.5C10 5 7 4.5 4 5v13c3-.5 6 0 8 1.5 2-1.5 5-2 8-1.5V5c-3-.5-6 0-8 1.5zm0 0v13",
  target: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zm0 4.5a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9zm0 4.4v.2",
  cards: "M10 4h9a1 1 0 0 1 1 1v13a1 1 0 0 1-1 1h-9a1 1 0 0 1-1-1V5a1 1 0 0 1 1-1zM6 6.5l-2.5.8L7 20.5",
  person: "M12 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8zM5 20c.6-3.5 3.3-5 7-5s6.4 1.5 7 5",
  bot: "M6 8h12a2 2 0 0 1 2 2v7a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2v-7a2 2 0 0 1 2-2zm6 0V4M9 12.5v2m6-2v2",
  die: "M7 4h10a3 3 0 0 1 3 3v10a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3zm1.5 4.4v.2M12 11.9v.2m3.5 3.3v.2",
  heart: "M12 20S4 15 4 9.5a4.2 4.2 0 0 1 8-1.8 4.2 4.2 0 0 1 8 1.8C20 15 12 20 12 20z",
  talk: "M6 5h12a2 2 0 0 1 2 2v7a2 2 0 0 1-2 2h-6l-4 4v-4H6a2 2 0 0 1-2-2V7a2 2 0 0 1 2-2z",
  pack: "M8 8h8a3 3 0 0 1 3 3v9H5v-9a3 3 0 0 1 3-3zm1 0V7a3 3 0 0 1 6 0v1M9 14h6",
  erase: "M9 5h11v14H9l-6-7zm3 4.5 5 5m0-5-5 5",
  flask: "M9 4h6m-5 0v6l-5 8.5A1 1 0 0 0 6 20h12a1 1 0 0 0 1-1.5L14 10V4M7.5 15h9",
  up: "M12 19V5m-6 6 6-6 6 6",
  down: "M12 5v14m-6-6 6 6 6-6",
  level: "M5 9.5h14M5 14.5h14",
  copy: "M9 9h10v11H9zM5 15V4h10",
  pencil: "m4 20 1-4L16 5l3 3L8 19zM14 7l3 3",
  save: "M12 4v11m-5-4.5 5 5 5-5M5 20h14",
  more: "M4.5 12a.8.8 0 1 0 .8-.8.8.8 0 0 0-.8.8m6.7 0a.8.8 0 1 0 .8-.8.8.8 0 0 0-.8.8m6.7 0a.8.8 0 1 0 .8-.8.8.8 0 0 0-.8.8",
  history: "M4.5 12a7.5 7.5 0 1 0 2.4-5.5M5.5 3v4.5H10M12 8.5V12l2.5 2",
  chart: "M4 4v16h16M8 14l3.5-4.5 3 2.5L19 6",
  hide: "M3 12s3.5-6 9-6 9 6 9 6-3.5 6-9 6-9-6-9-6zM5 4l14 16",
  star: "m12 3.5 2.6 5.5 6 .8-4.4 4.2 1.1 6-5.3-2.9L6.7 20l1.1-6-4.4-4.2 6-.8z",
  speaker: "M4 9.5v5h3.5L12 19V5L7.5 9.5zm11.5-.5a4 4 0 0 1 0 6M18 6a8 8 0 0 1 0 12",
  print: "M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7z",
  bin: "M5 7h14M10 7V4h4v3M7 7l1 13h8l1-13M10.5 11v5m3-5v5",
  open: "m7 10 5 5 5-5",
  screen: "M3 4h18M5 4v11h14V4m-7 11v3m-3 3 3-3 3 3",
  redo: "m15 5 5 5-5 5m5-5H10a5.5 5.5 0 0 0 0 11h3",
  folder: "M3 6h6l2 2h10v11H3z",
  minus: "M6 12h12",
  plus: "M6 12h12M12 6v12",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="fw-icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

export function Logo() {
  return (
    <svg class="fw-logo" viewBox="0 0 48 30" aria-hidden="true">
      <circle cx="35" cy="9" r="8" fill="#d8492f" />
      <path d="M0 30c9-4 15-12 19-23h9c4 11 11 19 20 23z" fill="currentColor" />
      <path d="m19 7-3 7 4-1.5 3.5 3 3.5-3 4 1.5-3-7z" fill="#dfe8f5" />
    </svg>
  );
}

// The text of the playback controls.

export const playbackWords = {
  label: "Step through the events",
  open: "Look back",
  first: "To the start",
  back: "Step back",
  forward: "Step forward",
  play: "Play the events",
  pause: "Pause",
  fast: "Go faster",
  scrub: "Event",
  place: (at: number, of: number) => `${at} of ${of}`,
};

export const inForceWords = {
  count: (n: number) => (n === 1 ? "House rule" : `${n} house rules`),
  usual: "Usual way",
  reversed: "Reversed",
};

// Which keys are the widget's, and which are the notebook's.

const EDITING = /^([acvxyz]|arrow.*|backspace|delete|home|end)$/i;

function isTheHosts(event: KeyboardEvent): boolean {
  const isTyping = (event.composedPath()[0] as Element).matches?.("textarea, input[type=text]");
  if (event.ctrlKey || event.metaKey) return !(isTyping && EDITING.test(event.key));
  return event.shiftKey && event.key === "Enter" && !isTyping;
}

/** Plain keys stay in the widget, where they would fire a host's shortcuts. Ctrl-S and the like go on. */
export function shareKeys(root: HTMLElement): () => void {
  // Jupyter Notebook listens ahead of any element, and heeds this attribute only on the focused one.
  const mark = (event: KeyboardEvent) => {
    const target = event.composedPath()[0] as Element;
    if (event.composedPath().includes(root))
      target.toggleAttribute("data-lm-suppress-shortcuts", !isTheHosts(event));
  };
  addEventListener("keydown", mark, true);
  root.addEventListener("keydown", (event) => isTheHosts(event) || event.stopPropagation());
  return () => removeEventListener("keydown", mark, true);
}

// Divides key presses between the widget and the notebook around it.

const EDITING = /^([acvxyz]|arrow.*|backspace|delete|home|end)$/i;

function isTheHosts(event: KeyboardEvent): boolean {
  const isTyping = (event.composedPath()[0] as Element).matches?.("textarea, input[type=text]");
  if (event.ctrlKey || event.metaKey) return !(isTyping && EDITING.test(event.key));
  return event.shiftKey && event.key === "Enter" && !isTyping;
}

/** Stops plain keys from firing the notebook's shortcuts. Ctrl-S and the like still reach it. */
export function shareKeys(root: HTMLElement): () => void {
  // Jupyter Notebook sees keys before any element does, and checks this attribute only on the focused one.
  const mark = (event: KeyboardEvent) => {
    const target = event.composedPath()[0] as Element;
    if (event.composedPath().includes(root))
      target.toggleAttribute("data-lm-suppress-shortcuts", !isTheHosts(event));
  };
  addEventListener("keydown", mark, true);
  root.addEventListener("keydown", (event) => isTheHosts(event) || event.stopPropagation());
  return () => removeEventListener("keydown", mark, true);
}

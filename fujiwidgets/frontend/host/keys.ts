// Divides key presses between the widget, an input method and the notebook around them.

const EDITING = /^([acvxyz]|arrow.*|backspace|delete|home|end)$/i;

function isTheHosts(event: KeyboardEvent): boolean {
  const isTyping = (event.composedPath()[0] as Element).matches?.("textarea, input[type=text]");
  if (event.ctrlKey || event.metaKey) return !(isTyping && EDITING.test(event.key));
  return event.shiftKey && event.key === "Enter" && !isTyping;
}

/** Safari ends the composition before it reports the key, which then has only this code to show for it. */
const INPUT_METHODS_KEY = 229;

/** The Enter that confirms an input method's text, and the Escape that drops it, reach no handler or form. */
function leaveToInputMethod(event: KeyboardEvent): void {
  const isComposing = event.isComposing || event.keyCode === INPUT_METHODS_KEY;
  if (!isComposing || !["Enter", "Escape"].includes(event.key)) return;
  event.stopPropagation();
  event.preventDefault();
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
  root.addEventListener("keydown", leaveToInputMethod, true);
  root.addEventListener("keydown", (event) => isTheHosts(event) || event.stopPropagation());
  return () => removeEventListener("keydown", mark, true);
}

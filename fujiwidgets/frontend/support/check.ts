// Tells whether the browser is older than those in oldest.json. Any browser at all must be able to run this.

/** Container queries came last to Safari and Chrome, and :has() to Firefox. */
export const isTooOld = () =>
  !(window.CSS?.supports?.("container-type", "size") && CSS.supports("selector(:has(a))"));

export function sayIn(parent: HTMLElement, sentence: string): void {
  parent.innerHTML = '<p role="alert" lang="en" style="margin:3em 1em;text-align:center"></p>';
  (parent.firstChild as Node).textContent = sentence;
}

/** Replaces a whole page of ours. Its bundle then finds nothing to start. */
export function sayOnPage(sentence: string): void {
  document.body.innerHTML = "<main></main>";
  sayIn(document.body.firstChild as HTMLElement, sentence);
}

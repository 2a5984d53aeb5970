// Finds what there is to read. It is taken from the page, so that a translated page is read in its language.

const READ = "[data-read], [role=alert]";
const SILENT = "[aria-hidden=true], button, input, textarea, select";

export interface Passage {
  text: string;
  within: Element;
}

/** The text of a node, with a line break around each block. A picture stands for its label. */
function textOf(node: Node): string {
  if (!(node instanceof Element)) return node instanceof Text ? node.data.replace(/\s+/g, " ") : "";
  const { display } = getComputedStyle(node);
  if (display === "none" || node.matches(SILENT)) return "";
  if (node.matches("[role=img]")) return ` ${node.getAttribute("aria-label") ?? ""}, `;
  const text = [...node.childNodes].map(textOf).join("");
  return /^(inline|contents)/.test(display) ? text : `\n${text}\n`;
}

/** Each heading and paragraph that is marked to be read and is showing, in the page's order. */
export function passagesIn(frame: Element): Passage[] {
  return [...frame.querySelectorAll(READ)]
    .filter((within) => within.getClientRects().length && !within.parentElement?.closest(READ))
    .flatMap((within) =>
      textOf(within)
        .split("\n")
        .filter((line) => /[\p{L}\p{N}]/u.test(line))
        .map((line) => ({ text: line.trim(), within })),
    );
}

// Keeps a page true while the browser translates it. Importing this module turns it on.
//
// A translator takes Preact's text nodes out of the page (Chrome, Safari), or fills them with other words in
// another order (Firefox). It may also wrap, move or copy the inline elements between them. Preact would go on
// changing nodes that nobody sees. So whenever Preact has changed a passage, that passage is laid out afresh in
// English, and the translator takes it for new text. Passages that did not change keep their translation.

import { options } from "preact";

/** Preact's record of what it drew. These are the names that it keeps stable for its own add-ons. */
interface Drawn {
  type: unknown;
  /** A text's words, or the properties of anything else. A portal's name its element. */
  props: { __P?: Element; translate?: boolean };
  /** The parent. */
  __: Drawn | null;
  /** The children. */
  __k: (Drawn | null)[] | null;
  /** The node in the page, or a component's first. */
  __e: ChildNode | null;
  /** A component, and the element that it draws into. */
  __c: { __P: Element } | null;
}

/** A translator reads through these, and may carry words from one to the next. */
const INLINE = /^(a|abbr|b|bdi|cite|code|em|font|i|kbd|label|mark|q|s|small|span|strong|su[bp]|time|u)$/;

const isText = (drawn: Drawn) => drawn.type === null;
const isInline = (node: Node) => INLINE.test((node as Element).localName);

/** Each element's children, as Preact means them to be. */
type Plan = Map<Element, Drawn[]>;

/** Preact leaves translate="no" on an element that it uses again without the property, and sets none in SVG. */
function markForTranslator(element: Element, translate?: boolean): void {
  const mark = translate === undefined ? null : translate ? "yes" : "no";
  if (element.getAttribute("translate") === mark) return;
  if (mark) element.setAttribute("translate", mark);
  else element.removeAttribute("translate");
}

function planOf(root: Element, top: Drawn): Plan {
  const plan: Plan = new Map();
  // A portal's children are in another element, after that element's own.
  const portals: [Element, Drawn][] = [[root, top]];
  const addChildren = (parent: Element, drawn: Drawn) => {
    const children = plan.get(parent) ?? [];
    plan.set(parent, children);
    for (const child of drawn.__k ?? []) {
      if (typeof child?.type === "function") {
        if (child.props.__P) portals.push([child.props.__P, child]);
        else addChildren(parent, child);
      } else if (child?.__e) {
        children.push(child);
        if (child.__k?.length) addChildren(child.__e as Element, child);
      }
    }
  };
  for (const [parent, drawn] of portals) addChildren(parent, drawn);
  return plan;
}

/** An element, and the inline elements within it. */
function passageOf(plan: Plan, element: Element): Element[] {
  const within = plan.get(element)?.map((child) => child.__e as Element);
  return within ? [element, ...within.filter(isInline).flatMap((child) => passageOf(plan, child))] : [];
}

const contentsOf = (children: Drawn[]) =>
  children.flatMap((child) => [child.__e, isText(child) && child.props]);
const lastContents = new WeakMap<Element, unknown[]>();

/** A translator may still be at work on the old node, or may take it for done. */
function renew(text: Drawn): void {
  const [old, fresh] = [text.__e, document.createTextNode(String(text.props))];
  for (let holder: Drawn | null = text; holder?.__e === old; holder = holder.__) holder.__e = fresh;
}

function layOut(element: Element, children: Drawn[], hasChanged: boolean): void {
  for (const text of children.filter(isText)) {
    const isUntouched = text.__e?.parentNode === element && text.__e.nodeValue === String(text.props);
    if (hasChanged || !isUntouched) renew(text);
  }
  const own = children.map((child) => child.__e as ChildNode);
  for (const node of [...element.childNodes]) {
    // A card that is flying off the board is an inert copy, and removes itself.
    const isLeftOver = node.nodeType === Node.TEXT_NODE || (isInline(node) && !(node as HTMLElement).inert);
    if (isLeftOver && !own.includes(node)) node.remove();
  }
  // Only what is out of place is moved, since a move takes away the focus.
  let before: ChildNode | undefined;
  for (const node of own) {
    const follows = !before || before.compareDocumentPosition(node) & Node.DOCUMENT_POSITION_FOLLOWING;
    if (node.parentNode !== element || !follows) before ? before.after(node) : element.prepend(node);
    before = node;
  }
  lastContents.set(element, contentsOf(children));
}

/** Preact may name nodes that a translator has moved, which would throw. `layOut` puts the order right. */
const forgiving = {
  insertBefore(this: Element, node: Node, next: Node | null) {
    return Node.prototype.insertBefore.call(this, node, next?.parentNode === this ? next : null);
  },
  moveBefore(this: Element, node: Node, next: Node | null) {
    const { moveBefore } = Element.prototype as Partial<typeof forgiving>;
    const areHere = node.parentNode === this && (!next || next.parentNode === this);
    if (moveBefore && areHere) moveBefore.call(this, node, next);
    else this.insertBefore(node, next);
  },
};

function keepTrue(updated: Drawn): void {
  let top = updated;
  while (top.__) top = top.__;
  if (!top.__c?.__P) return;
  const plan = planOf(top.__c.__P, top);
  const changed = new Set<Element>();
  for (const [element, children] of plan) {
    for (const child of children)
      if (!isText(child)) markForTranslator(child.__e as Element, child.props.translate);
    const [before, now] = [lastContents.get(element), contentsOf(children)];
    if (!before) lastContents.set(Object.assign(element, forgiving), now);
    else if (before.length !== now.length || now.some((part, place) => part !== before[place]))
      changed.add(element);
  }
  if (!changed.size) return;
  for (const element of plan.keys()) {
    const passage = isInline(element) ? [] : passageOf(plan, element);
    if (passage.some((part) => changed.has(part)))
      for (const part of passage) layOut(part, plan.get(part) ?? [], changed.has(part));
  }
}

// This is called once the page has been changed, and before any effect measures it.
const hooks = options as { __c?: (updated: Drawn, ...rest: unknown[]) => void };
const earlier = hooks.__c;
hooks.__c = (updated, ...rest) => {
  keepTrue(updated);
  earlier?.(updated, ...rest);
};

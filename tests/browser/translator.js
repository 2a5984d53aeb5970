// Imitates a browser's translator, and says what is wrong with the page. `way` is set before this runs.
//
// Its language is English in ‹marks›, with the parts of a sentence in the opposite order.

(() => {
  const INLINE = "a, b, bdi, em, font, i, label, mark, small, span, strong, sub, sup";
  const PIECES = ".fw-card, .fw-playing, .fw-die";
  const NAME_OR_CODE = /^(Aki|Ben|Chie|Dan|Emi|Finn|Gina|Hiro|Ana|[A-Z]|[a-z]\d+|(\d+|[JQKA])[♠♥♦♣]\uFE0E?)$/;

  const isText = (node) => node.nodeType === Node.TEXT_NODE;
  const isKept = (element) => element.closest("[translate]")?.getAttribute("translate") === "no";
  const isFresh = (node) => isText(node) && node.data.trim() && !node.data.startsWith("‹");
  const marked = (words) => `‹${words}›`;
  const font = (child) => {
    const element = document.createElement("font");
    element.append(child);
    return element;
  };

  /** The text of each node as it was when the translator first saw it. */
  const sent = new WeakMap();

  /** Each is given a sentence's nodes, and returns those that take their place. */
  const WAYS = {
    // Each text becomes two nested font elements, and an answer that comes late is used all the same.
    chrome: (nodes) =>
      nodes.map((node) => (isFresh(node) ? font(font(marked(sent.get(node) ?? node.data))) : node)).reverse(),
    // The page's own text nodes are filled in their old order, whatever they held.
    firefox(nodes) {
      const texts = nodes.filter(isFresh);
      const parts = nodes.map((node) => (isFresh(node) ? marked(node.data) : node)).reverse();
      return parts.map((part) => (part.nodeType ? part : Object.assign(texts.shift(), { data: part })));
    },
    // The text nodes are new, and emphasis that the new order splits is copied.
    safari: (nodes) =>
      nodes
        .flatMap((node) => {
          if (isFresh(node)) return new Text(marked(node.data));
          if (!node.matches?.("b, em, strong")) return node;
          const copy = node.cloneNode();
          copy.append(marked(node.textContent.length));
          return [node, copy];
        })
        .reverse(),
  };

  /** Runs of text and inline elements. */
  function sentencesOf(element) {
    const runs = [[]];
    for (const node of element.childNodes) {
      if (isText(node) || node.matches?.(INLINE)) runs.at(-1).push(node);
      else runs.push([]);
    }
    return runs;
  }

  /** Every text that has been translated, as often as it was. */
  const work = [];

  function translate(root, done = []) {
    for (const element of [...root.querySelectorAll("*")].reverse()) {
      if (isKept(element) || element.closest("svg, textarea")) continue;
      for (const nodes of sentencesOf(element).filter((nodes) => nodes.some(isFresh))) {
        done.push(...nodes.filter(isFresh).map((node) => node.data));
        const next = nodes.at(-1).nextSibling;
        const translated = WAYS[way](nodes);
        for (const node of nodes) node.remove();
        for (const node of translated) element.insertBefore(node, next);
      }
    }
  }

  const roots = () => [...document.querySelectorAll(".fujiwidgets")];
  const translateAll = () => roots().map((root) => translate(root, work));
  let timer;
  new MutationObserver(() => {
    for (const root of roots()) {
      const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
      while (texts.nextNode()) if (!sent.has(texts.currentNode)) sent.set(texts.currentNode, texts.currentNode.data);
    }
    timer ??= setTimeout(() => {
      timer = undefined;
      translateAll();
    }, 25);
  }).observe(document, { subtree: true, childList: true, characterData: true });

  /** The page as it would be with no translator, built anew from what the components last returned. */
  function untranslated(root) {
    const copies = new Map([[root, document.createElement("div")]]);
    const portals = [[root, root.__k]];
    const add = (parent, drawn) => {
      for (const child of (drawn.__k ?? []).filter(Boolean)) {
        if (child.type === null) parent.append(String(child.props));
        else if (child.props.__P) portals.push([child.props.__P, child]);
        else if (typeof child.type === "function") add(parent, child);
        else {
          const copy = parent.appendChild(Object.assign(child.__e.cloneNode(), { live: child.__e }));
          copies.set(child.__e, copy);
          add(copy, child);
        }
      }
    };
    for (const [element, drawn] of portals) if (copies.has(element)) add(copies.get(element), drawn);
    return copies.get(root);
  }

  /** Whether a sentence goes on from one node to the next. */
  function isInPieces(nodes) {
    const isInLine = (node) => isText(node) || getComputedStyle(node.live).display === "inline";
    const parts = nodes.filter((node) => node.textContent.trim());
    return parts.slice(1).some((node, place) => {
      const pair = [parts[place], node];
      const hasWords = (part) => /\p{L}{2}/u.test(part.textContent) && (isText(part) || !isKept(part));
      // Text in a flex box has a box of its own, but two texts share one.
      const isJoined = pair.every(isInLine) && pair.some(hasWords);
      const isAtABreak = /[.:!?·]$/.test(pair[0].textContent.trim()) || /^[·(]/.test(node.textContent.trim());
      return isJoined && !isAtABreak;
    });
  }

  function faultsOfForm(page) {
    const faults = [];
    for (const element of page.querySelectorAll("*")) {
      const where = `${element.localName}.${element.closest("[class]")?.getAttribute("class")}`;
      const own = [...element.childNodes].filter(isText).map((node) => node.data.trim());
      if (isKept(element)) {
        if (own.some((words) => /(\p{L}+ ){3}/u.test(words)) && !element.closest("[data-own-words]"))
          faults.push(`never translated: ${own} in ${where}`);
        continue;
      }
      if (own.some((words) => NAME_OR_CODE.test(words) || (words && element.closest(PIECES))))
        faults.push(`not marked translate="no": ${own} in ${where}`);
      for (const nodes of sentencesOf(element).filter(isInPieces))
        faults.push(`in pieces: ${nodes.map((node) => node.textContent).join("|")} in ${where}`);
      if (element.matches("option:not([value])")) faults.push(`its value is its words: ${own} in ${where}`);
    }
    return faults;
  }

  window.translator = {
    work,
    inspect() {
      translateAll();
      const pages = roots().map(untranslated);
      const faults = pages.flatMap(faultsOfForm);
      for (const page of pages) translate(page);
      const kinds = roots().map((root) => root.__k.__k[0].props.state?.view?.screen);
      const textOf = (all) => all.map((root) => root.textContent).join("\n");
      return { shown: textOf(roots()), true: textOf(pages), faults, kinds };
    },
  };
})();

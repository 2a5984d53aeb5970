// The module that anywidget loads for each widget. It finds the rest, which a page gets only once.

import type { Bundle, BundleModel, FrontEnd, WidgetModel } from "./types";
import { words } from "./words";

const PATIENCE_MS = 1000;

const page = globalThis as { fujiwidgetsBundles?: Record<string, Promise<FrontEnd>> };

function load({ key, script }: Bundle): Promise<FrontEnd> {
  page.fujiwidgetsBundles ??= {};
  page.fujiwidgetsBundles[key] ??= import(
    URL.createObjectURL(new Blob([script], { type: "text/javascript" }))
  ).then((module) => module.default);
  return page.fujiwidgetsBundles[key];
}

/** marimo draws each widget in a shadow root, which the page's styles do not reach. */
function addStyle({ key, style }: Bundle, el: HTMLElement): void {
  const root = el.getRootNode();
  const parent = root instanceof ShadowRoot ? root : document.head;
  if (parent.querySelector(`style[data-fujiwidgets="${key}"]`)) return;
  const sheet = parent.appendChild(document.createElement("style"));
  sheet.dataset.fujiwidgets = key;
  sheet.textContent = style;
}

/** Reads the shared widget. Where a host does not allow that, or is slow about it, Python is asked too. */
function find(model: WidgetModel, el: HTMLElement): Promise<{ bundle: Bundle; shared?: BundleModel }> {
  return new Promise((resolve) => {
    const hear = (message: { bundle?: Bundle }) => message.bundle && resolve({ bundle: message.bundle });
    const ask = () => {
      clearTimeout(timer);
      el.textContent = words.notLoaded;
      model.on("msg:custom", hear);
      model.send("bundle");
    };
    const timer = setTimeout(ask, PATIENCE_MS);
    Promise.resolve(model.get("_bundle").replace("IPY_MODEL_", ""))
      .then((id) => model.widget_manager.get_model(id))
      .then((shared) => {
        const bundle = shared.get("contents");
        if (!bundle.key) throw new Error("The host has no such widget.");
        clearTimeout(timer);
        resolve({ bundle, shared });
      })
      .catch(ask);
  });
}

function render({ model, el }: { model: WidgetModel; el: HTMLElement }): () => void {
  let stop: (() => void) | undefined;
  let isGone = false;
  find(model, el).then(async ({ bundle, shared }) => {
    const frontEnd = await load(bundle);
    if (isGone) return;
    addStyle(bundle, el);
    stop = frontEnd.render({ model, el, games: bundle.games, shared });
  });
  return () => {
    isGone = true;
    stop?.();
  };
}

export default { render };

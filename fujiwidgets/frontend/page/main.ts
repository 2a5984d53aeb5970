// The slim Voila page: it mounts our widgets itself, without JupyterLab's front end.

import type { Model } from "../host/channel";
import { sayIn } from "../support/check";
import widget from "../widget";
import { words } from "../words";
import { Kernel } from "./kernel";

/** The only screen that this bundle lacks is the lesson editor, whose own is fetched and takes over. */
function show(main: HTMLElement, model: Model, el: HTMLElement): void {
  const { editorScript = "", editorStyle = "" } = main.dataset;
  let isFetching = false;
  const ExtraScreen = () => {
    if (isFetching) return null;
    isFetching = true;
    document.head.append(
      Object.assign(document.createElement("link"), { rel: "stylesheet", href: editorStyle }),
    );
    import(new URL(editorScript, location.href).href).then(
      (editor: { default: typeof widget }) => {
        stop();
        editor.default.render({ model, el });
      },
      () => sayIn(el, words.trouble.noEditor),
    );
    return null;
  };
  const stop = widget.render({ model, el, ExtraScreen });
}

function mount(main: HTMLElement): void {
  const kernel = new Kernel(main.dataset.baseUrl ?? "/", main.dataset.kernel ?? "");
  for (const el of main.querySelectorAll<HTMLElement>("[data-widget]")) {
    show(main, kernel.model(el.dataset.widget ?? ""), el);
  }
}

const main = document.querySelector<HTMLElement>("main[data-kernel]");
if (main) mount(main);

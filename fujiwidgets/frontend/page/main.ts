// The slim Voila page: it mounts our widgets itself, without JupyterLab's front end.

import widget from "../widget";
import { Kernel, type WidgetStates } from "./kernel";

/** The ids of all fujiwidgets inside a container widget, at any depth. */
function ours(id: string, states: WidgetStates): string[] {
  const state = states[id]?.state;
  if (state?._anywidget_id?.startsWith("fujiwidgets.")) return [id];
  return (state?.children ?? []).flatMap((child) => ours(child.replace("IPY_MODEL_", ""), states));
}

function mount(main: HTMLElement): void {
  const kernel = new Kernel(main.dataset.baseUrl ?? "/", main.dataset.kernel ?? "");
  for (const el of main.querySelectorAll<HTMLElement>("[data-widget]")) {
    widget.render({ model: kernel.model(el.dataset.widget ?? ""), el });
  }

  const boxes = main.querySelectorAll<HTMLElement>("[data-box]");
  if (boxes.length) {
    kernel.states().then((states) => {
      for (const box of boxes) {
        const ids = ours(box.dataset.box ?? "", states);
        if (ids.length) box.replaceChildren();
        for (const id of ids)
          widget.render({ model: kernel.model(id), el: box.appendChild(document.createElement("div")) });
      }
    });
  }
}

const main = document.querySelector<HTMLElement>("main[data-kernel]");
if (main) mount(main);

// The full page: Voila's own front end draws the outputs, and this says when their kernel is lost.

import type { IKernelConnection } from "@jupyterlab/services/lib/kernel/kernel";
import type { Connection } from "../host/channel";
import { reloadWhenUp } from "../host/reload";
import { endKernelWithPage, loadAgain, watch } from "./lifetime";

interface VoilaApp {
  widgetManager: { kernel: IKernelConnection } | null;
}

/** The template has the words for each state. */
function show(state: Connection | "down"): void {
  for (const note of document.querySelectorAll<HTMLElement>("[data-connection]")) {
    note.hidden = note.dataset.connection !== state;
  }
}

function started(app: VoilaApp): void {
  Object.defineProperty(window, "jupyterapp", { value: app });
  if (app.widgetManager) watch(app.widgetManager.kernel, show);
  else if (!loadAgain()) show("dead");
}

const main = document.querySelector<HTMLElement>("main[data-kernel]");
if (main) {
  endKernelWithPage(new URL(main.dataset.baseUrl ?? "/", location.href).href, main.dataset.kernel ?? "");
  const reload = document.querySelector("[data-connection=dead] button");
  reload?.addEventListener("click", () => reloadWhenUp(() => show("down")));
  // Voila would end the kernel on this, which a download or a mail link also raises, and iOS never does.
  addEventListener("beforeunload", (event) => event.stopImmediatePropagation());
  // Voila gives no other sign that it has started.
  Object.defineProperty(window, "jupyterapp", { configurable: true, set: started });
}

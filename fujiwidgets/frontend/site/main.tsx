// The exported site's page. It shows a preview at once, and the course itself when Python has loaded.

import { render } from "preact";
import { followTheme } from "../host/theme";
import { sayOnPage } from "../support/check";
import { tooOldForSite } from "../support/words";
import widget from "../widget";
import type { SitePlan } from "../wire";
import { Preview } from "./Preview";
import type { Progress } from "./protocol";
import { PythonWorker, registerServiceWorker } from "./python";

async function start(plan: SitePlan): Promise<void> {
  const { worker, serviceWorker, view, games, ...config } = plan;
  const main = document.querySelector("main") as HTMLElement;
  const host = main.appendChild(Object.assign(document.createElement("div"), { className: "fw-host" }));
  const root = host.appendChild(Object.assign(document.createElement("div"), { className: "fujiwidgets" }));
  root.ariaBusy = "true";
  const stopFollowingTheme = followTheme(root);

  let progress: Progress = { phase: "fetching", fraction: 0 };
  const draw = () => render(<Preview view={view} games={games} progress={progress} />, root);

  /** Swaps the preview for the course. It is rendered off-screen first, to keep the scroll position. */
  function open(model: PythonWorker): void {
    const el = document.createElement("div");
    const top = scrollY;
    const observer = new MutationObserver(() => {
      if (el.firstElementChild?.ariaBusy !== "false") return;
      observer.disconnect();
      removeEventListener("hashchange", draw);
      stopFollowingTheme();
      render(null, root);
      host.replaceWith(el);
      if (!location.hash) scrollTo(0, top);
    });
    observer.observe(el, { subtree: true, attributeFilter: ["aria-busy"] });
    widget.render({ model, el });
  }

  addEventListener("hashchange", draw);
  draw();
  await registerServiceWorker(serviceWorker);
  const python: PythonWorker = new PythonWorker(worker, config, (update) => {
    if (update.phase === "too-old") return sayOnPage(tooOldForSite());
    const isSame = update.phase === progress.phase && update.fraction < progress.fraction + 0.01;
    if (isSame || progress.phase === "failed" || progress.phase === "ready") return;
    progress = update;
    draw();
    if (update.phase === "ready") open(python);
  });
}

const plan = document.getElementById("plan");
if (plan) start(JSON.parse(plan.textContent));

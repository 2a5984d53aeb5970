// The exported site's page. It draws what the export prepared at once, and starts Python meanwhile.

import widget from "../widget";
import type { SitePlan } from "../wire";
import { Loading, Splash } from "./Loading";
import { SiteModel } from "./model";

const plan = document.getElementById("plan");
if (plan) {
  const model = new SiteModel(JSON.parse(plan.textContent) as SitePlan);
  const el = (document.querySelector("main") as HTMLElement).appendChild(document.createElement("div"));
  widget.render({ model, el, ExtraScreen: Splash, status: <Loading model={model} /> });
}

// The script at the end of each of our pages. It stands alone, since an old browser cannot parse the bundle.

import { isTooOld, sayOnPage } from "./check";
import { tooOldForCourse, tooOldForSite } from "./words";

const refuse = () =>
  sayOnPage(document.body.getAttribute("data-voila") === "export" ? tooOldForSite() : tooOldForCourse());

const isUnreadBundle = (event: ErrorEvent) =>
  event.error?.name === "SyntaxError" &&
  event.filename === document.querySelector<HTMLScriptElement>("head script[type=module]")?.src &&
  !document.querySelector(".fujiwidgets");

if (isTooOld()) refuse();
else addEventListener("error", (event) => isUnreadBundle(event) && refuse());

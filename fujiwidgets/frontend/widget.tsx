// The module that anywidget loads.

import { render as draw } from "preact";
import { App, type OtherScreens } from "./App";
import { shareKeys } from "./host/keys";
import { Link, type Model } from "./host/link";
import { followTheme } from "./host/theme";

/** `Other` draws the screens that only some hosts have. */
function render({ model, el, Other }: { model: Model; el: HTMLElement; Other?: OtherScreens }): () => void {
  const root = document.createElement("div");
  root.className = "fujiwidgets";
  const stopSharingKeys = shareKeys(root);
  el.classList.add("fw-host");
  el.replaceChildren(root);

  const link: Link = new Link(
    model,
    () => draw(<App link={link} state={link.state} Other={Other} />, root),
    (busy) => root.setAttribute("aria-busy", String(busy)),
  );
  const stopFollowingTheme = followTheme(root);
  draw(<App link={link} state={link.state} />, root);
  link.open();
  return () => {
    link.close();
    stopSharingKeys();
    stopFollowingTheme();
    draw(null, root);
    root.remove();
  };
}

export default { render };

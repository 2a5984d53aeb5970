// Draws one widget in an element, on any page.

import { type ComponentChild, render as draw } from "preact";
import { App, type Notebook } from "./App";
import { onVoilaPage } from "./host/address";
import { Channel, type Model } from "./host/channel";
import { shareKeys } from "./host/keys";
import { guardSecondPresses } from "./host/secondPress";
import { followTheme } from "./host/theme";
import "./host/translator";
import type { ExtraScreenComponent } from "./screens";
import { isTooOld, sayIn } from "./support/check";
import { tooOldForCourse } from "./support/words";

/** `ExtraScreen` draws any screen that App does not know, such as the classroom's. `status` stands above it. */
function render({
  model,
  el,
  ExtraScreen,
  notebook,
  status,
}: {
  model: Model;
  el: HTMLElement;
  ExtraScreen?: ExtraScreenComponent;
  notebook?: Notebook;
  status?: ComponentChild;
}): () => void {
  if (isTooOld()) {
    sayIn(el, tooOldForCourse());
    return () => {};
  }
  const root = document.createElement("div");
  root.className = "fujiwidgets";
  // A notebook may be in another language. A page of ours says its own, and a translator changes that.
  if (!onVoilaPage() && !/^en\b/.test(document.documentElement.lang)) root.lang = "en";
  const stopSharingKeys = shareKeys(root);
  const stopGuarding = guardSecondPresses(root);
  el.classList.add("fw-host");
  el.replaceChildren(root);

  const redraw = () =>
    draw(
      <App
        channel={channel}
        state={channel.state}
        ExtraScreen={ExtraScreen}
        notebook={notebook}
        status={status}
      />,
      root,
    );
  const setBusy = (busy: boolean) => root.setAttribute("aria-busy", String(busy));
  const channel = new Channel(model, redraw, setBusy, notebook);
  const stopFollowingTheme = followTheme(root);
  redraw();
  if (notebook?.needsPython === false) setBusy(false);
  else channel.open();
  return () => {
    channel.close();
    stopSharingKeys();
    stopGuarding();
    stopFollowingTheme();
    draw(null, root);
    root.remove();
  };
}

export default { render };

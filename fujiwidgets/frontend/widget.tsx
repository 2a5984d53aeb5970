// The module that anywidget loads.

import { render as draw } from "preact";
import { App } from "./App";
import { Channel, type Model } from "./host/channel";
import { shareKeys } from "./host/keys";
import { guardSecondPresses } from "./host/secondPress";
import { followTheme } from "./host/theme";
import type { ExtraScreenComponent } from "./screens";

/** `ExtraScreen` draws any screen that App does not know, such as the classroom's. */
function render({
  model,
  el,
  ExtraScreen,
}: {
  model: Model;
  el: HTMLElement;
  ExtraScreen?: ExtraScreenComponent;
}): () => void {
  const root = document.createElement("div");
  root.className = "fujiwidgets";
  const stopSharingKeys = shareKeys(root);
  const stopGuarding = guardSecondPresses(root);
  el.classList.add("fw-host");
  el.replaceChildren(root);

  const channel: Channel = new Channel(
    model,
    () => draw(<App channel={channel} state={channel.state} ExtraScreen={ExtraScreen} />, root),
    (busy) => root.setAttribute("aria-busy", String(busy)),
  );
  const stopFollowingTheme = followTheme(root);
  draw(<App channel={channel} state={channel.state} />, root);
  channel.open();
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

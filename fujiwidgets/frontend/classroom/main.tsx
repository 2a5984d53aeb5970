// A class's page, for a student or the teacher. In a worksheet it draws the boards instead.

import { render } from "preact";
import { ShellContext } from "../context";
import { storedValue } from "../host/storedValue";
import widget from "../widget";
import type { ClassView } from "../wire";
import { StaticBoard } from "./StaticBoard";
import { Socket } from "./socket";
import { withCookie } from "./storage";
import { Join, Waiting } from "./student/Join";
import { Teacher } from "./teacher/Teacher";

function ClassScreen({ view }: { view: ClassView }) {
  if (view.screen === "teacher") return <Teacher view={view} />;
  return view.screen === "join" ? <Join view={view} /> : <Waiting message={view.message} />;
}

function openClass(main: HTMLElement): void {
  const role = location.pathname.endsWith("/teacher") ? "teacher" : "student";
  const stored = storedValue(
    () => (role === "teacher" ? sessionStorage : localStorage),
    `fujiwidgets-${role}/${main.dataset.class}`,
  );
  const key = role === "teacher" ? stored : withCookie(stored);
  // The secret leaves the address bar at once, since that may be on the projector.
  if (role === "teacher" && location.hash) {
    key.set(location.hash.slice(1));
    history.replaceState(null, "", location.pathname);
  }
  if (role === "teacher") addEventListener("hashchange", () => location.reload());
  const url = new URL(`${role}/line?version=${main.dataset.version}`, location.href).href.replace(
    /^http/,
    "ws",
  );
  widget.render({
    model: new Socket(url, key),
    el: main.firstElementChild as HTMLElement,
    ExtraScreen: ClassScreen,
  });
}

const main = document.querySelector<HTMLElement>("main[data-class]");
if (main) openClass(main);

for (const place of document.querySelectorAll<HTMLElement>("[data-board]")) {
  place.replaceChildren();
  place.className = "fujiwidgets";
  render(
    <ShellContext.Provider value={{ channel: null as never, games: {}, inCourse: false, showRules() {} }}>
      <StaticBoard board={JSON.parse(place.dataset.board ?? "")} />
    </ShellContext.Provider>,
    place,
  );
}

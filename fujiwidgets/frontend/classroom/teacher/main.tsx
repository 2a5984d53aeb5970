// The teacher's page, or with ?projector the projector's.

import { storedValue } from "../../host/storedValue";
import { LessonEditor } from "../../screens/editing/LessonEditor";
import widget from "../../widget";
import type { ClassView, EditorView } from "../../wire";
import { Socket, socketAddress } from "../socket";
import { Waiting } from "../student/Join";
import { Classes } from "./Classes";
import { Projector } from "./Projector";
import { Teacher } from "./Teacher";

function TeacherScreen({ view }: { view: ClassView | EditorView }) {
  if (view.screen === "teacher") return <Teacher key={view.id} view={view} />;
  if (view.screen === "projector") return <Projector view={view} />;
  if (view.screen === "editor") return <LessonEditor view={view} />;
  if (view.screen === "classes") return <Classes view={view} />;
  return view.screen === "waiting" ? <Waiting message={view.message} /> : null;
}

const main = document.querySelector("main") as HTMLElement;
const inTab = (name: string) =>
  storedValue(() => sessionStorage, `fujiwidgets-${name}/${main.dataset.class}`);
const [secret, page] = [inTab("teacher"), inTab("page")];
// A copy of a tab has its storage too, and must not be taken for it.
const [navigation] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
if (navigation?.type !== "reload" || !page.get())
  page.set(crypto.getRandomValues(new Uint32Array(2)).join("-"));
// The secret leaves the address bar at once, since that may be on the projector.
if (location.hash) {
  secret.set(location.hash.slice(1));
  history.replaceState(null, "", location.pathname + location.search);
}
addEventListener("hashchange", () => location.reload());
const projector = new URLSearchParams(location.search).has("projector") ? "1" : "";
widget.render({
  model: new Socket(socketAddress("teacher/line", main, { page: page.get() ?? "", projector }), secret),
  el: main.firstElementChild as HTMLElement,
  ExtraScreen: TeacherScreen,
});

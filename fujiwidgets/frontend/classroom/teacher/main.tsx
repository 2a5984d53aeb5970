// The teacher's page, or with ?projector the projector's.

import { useLayoutEffect } from "preact/hooks";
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
  const id = view.screen === "teacher" && view.id;
  useLayoutEffect(() => void (id && shownClass.set(id)), [id]);
  if (view.screen === "teacher") return <Teacher key={view.id} view={view} />;
  if (view.screen === "projector") return <Projector view={view} />;
  if (view.screen === "editor") return <LessonEditor view={view} />;
  if (view.screen === "classes") return <Classes view={view} />;
  return view.screen === "waiting" ? <Waiting message={view.message} /> : null;
}

// In a browser that is too old, the page has been replaced by now.
const main = document.querySelector<HTMLElement>("main[data-class]");
const inTab = (name: string) =>
  storedValue(() => sessionStorage, `fujiwidgets-${name}/${main?.dataset.class}`);
const [secret, page, shownClass] = [inTab("teacher"), inTab("page"), inTab("class")];

function start(main: HTMLElement): void {
  const projector = new URLSearchParams(location.search).has("projector") ? "1" : "";
  // A copy of a tab has its storage too, and must not be taken for it. A projector follows the tab that opened it.
  const [navigation] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  if ((navigation?.type !== "reload" && !projector) || !page.get())
    page.set(crypto.getRandomValues(new Uint32Array(2)).join("-"));
  // The secret leaves the address bar at once, since that may be on the projector.
  if (location.hash) {
    secret.set(location.hash.slice(1));
    history.replaceState(null, "", location.pathname + location.search);
  }
  addEventListener("hashchange", () => location.reload());
  const query = () => ({ page: page.get() ?? "", class: shownClass.get() ?? "", projector });
  widget.render({
    model: new Socket(() => socketAddress("teacher/line", main, query()), secret),
    el: main.firstElementChild as HTMLElement,
    ExtraScreen: TeacherScreen,
  });
}

if (main) start(main);

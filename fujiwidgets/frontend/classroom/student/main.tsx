// A student's page in a class.

import { Relay } from "../../host/relay";
import { storedValue } from "../../host/storedValue";
import widget from "../../widget";
import type { ClassView } from "../../wire";
import { Socket, socketAddress } from "../socket";
import { withCookie } from "./cookie";
import { FindClass, Join, Waiting } from "./Join";

function StudentScreen({ view }: { view: ClassView }) {
  if (view.screen === "find-class") return <FindClass view={view} />;
  if (view.screen === "join") return <Join view={view} />;
  return view.screen === "waiting" ? <Waiting message={view.message} /> : null;
}

/** At an address that is no class's, the page comes with its one reply. */
class Answered extends Relay {
  constructor(private readonly reply: object) {
    super();
  }

  send({ id }: { id?: string }): void {
    queueMicrotask(() => this.raise("msg:custom", { ...this.reply, to: id }));
  }
}

function start(main: HTMLElement): void {
  const { class: id = "", reply } = main.dataset;
  const key = () => withCookie(storedValue(() => localStorage, `fujiwidgets-student/${id}`));
  widget.render({
    model: reply
      ? new Answered(JSON.parse(reply))
      : new Socket(() => socketAddress("student/line", main, { class: id }), key()),
    el: main.firstElementChild as HTMLElement,
    ExtraScreen: StudentScreen,
  });
}

// In a browser that is too old, the page has been replaced by now.
const main = document.querySelector<HTMLElement>("main[data-class]");
if (main) start(main);

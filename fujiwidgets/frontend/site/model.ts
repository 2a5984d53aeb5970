// The exported site's widget model. It answers from the export's views until Python has caught up with the page.

import { Relay } from "../host/relay";
import { StorageSync } from "../host/storage";
import type { Acquaintance, Reply, SitePlan } from "../wire";
import { earlyView, pageAt } from "./early";
import { type Held, heldAnswers, noteLearner, recallLearner } from "./memory";
import type { Progress } from "./protocol";
import { type Ask, startPython } from "./python";

interface Message {
  do: string;
  id: string;
  address?: string;
  revision?: number;
  storage?: object;
}
type SiteReply = Reply & { acquaintance?: Acquaintance };

/** The first of these on a step stands. Any other action, such as asking for a hint, gives way to a later one. */
const ANSWERS = ["answer", "move", "write", "guess", "next"];
/** These mean the same on any page, so they simply wait. */
const FOR_ANY_PAGE = ["describe", "save_progress"];

export class SiteModel extends Relay {
  progress: Progress = { phase: "fetching", fraction: 0 };
  /** Called when `progress`, `isStarting` or `waitsFor` may have changed. */
  changed = () => {};

  private python?: Ask;
  /** The `hello` or `go` that opened the page that is showing. */
  private opening = { do: "hello", address: "" };
  private showsFirstStep = false;
  private lastId = "";
  private request?: Held;
  private readonly postponed: Message[] = [];

  constructor(private readonly plan: SitePlan) {
    super();
    startPython(plan, this.report).then(this.catchUp);
  }

  get isStarting(): boolean {
    return !this.python;
  }

  /** What the learner has done on this page that Python has yet to see. */
  get waitsFor(): "answer" | "request" | null {
    return this.answerHere() ? "answer" : this.request || this.postponed.some(isSave) ? "request" : null;
  }

  send(message: Message): void {
    if (this.python) {
      this.python<SiteReply>(message).then(this.deliver);
      return;
    }
    const { id, revision, storage, ...action } = message;
    if (message.do !== "describe") this.lastId = id;
    if (message.do === "hello" || message.do === "go") this.open(message.do, message.address ?? "");
    else if (FOR_ANY_PAGE.includes(message.do)) this.postponed.push({ ...action, id });
    else this.hold(action);
    this.changed();
  }

  private open(action: string, address: string): void {
    const view = earlyView(this.plan, address, recallLearner(this.plan.python.course));
    this.opening = { do: action, address };
    this.showsFirstStep = view.screen === "lesson" || view.screen === "table";
    this.request = undefined;
    const isProvisional = view.screen === "waiting" || !!this.answerHere();
    const { games } = this.plan;
    this.raise("msg:custom", { to: this.lastId, revision: 0, storage: {}, view, games, isProvisional });
  }

  private hold(action: Held["action"]): void {
    const { address } = this.opening;
    const step = this.showsFirstStep && this.plan.firstSteps[pageAt(address)];
    if (!step || this.answerHere()) return;
    const held = { address, fingerprint: step.fingerprint, action };
    this.request = ANSWERS.includes(action.do) ? undefined : held;
    if (!this.request) heldAnswers.add(held);
  }

  private answerHere(): Held | undefined {
    return heldAnswers.all().find(({ address }) => pageAt(address) === pageAt(this.opening.address));
  }

  /** Takes Python to each lesson that has an answer waiting, and last to the page that is showing. */
  private catchUp = async (python: Ask): Promise<void> => {
    const storage = new StorageSync();
    let reply: SiteReply | undefined;
    let notice: string | undefined;
    let opened: object;
    do {
      const here = this.answerHere();
      const elsewhere = heldAnswers.all().find((held) => held !== here);
      const held = elsewhere ?? here ?? this.request;
      opened = elsewhere ? { do: "hello", address: elsewhere.address } : this.opening;
      const sent = { early: held ?? null, revision: reply?.revision ?? 0, storage: storage.changes() };
      reply = await python<SiteReply>({ ...opened, ...sent, hasGames: true });
      storage.write(reply.storage);
      this.remember(reply);
      notice ??= reply.notice;
      if (held === this.request) this.request = undefined;
      else if (held) heldAnswers.remove(held);
    } while (opened !== this.opening || this.request || heldAnswers.all().length);
    this.python = python;
    this.deliver({ ...reply, to: this.lastId, notice });
    for (const message of this.postponed.splice(0)) this.send({ ...message, revision: reply.revision });
    this.changed();
  };

  private deliver = (reply: SiteReply): void => {
    this.raise("msg:custom", reply);
    this.remember(reply);
  };

  private remember({ acquaintance }: SiteReply): void {
    if (acquaintance) noteLearner(this.plan.python.course, acquaintance);
  }

  private report = (progress: Progress): void => {
    const { phase, fraction } = this.progress;
    const isSame = progress.phase === phase && progress.fraction < fraction + 0.01;
    if (isSame || phase === "failed" || phase === "too-old") return;
    if (this.python) this.raise("connection", "dead");
    this.progress = progress;
    this.changed();
  };
}

const isSave = (message: Message) => message.do === "save_progress";

// One widget's channel to Python: it sends numbered actions and receives views.

import type { Action, DescriptionReply, Download, Games, MoveDescription, Reply, ScreenView } from "../wire";
import { words } from "../words";
import {
  claimAddress,
  currentAddress,
  isAtAnchor,
  onVoilaPage,
  releaseAddress,
  showAddress,
} from "./address";
import { download } from "./files";
import { StorageSync } from "./storage";

/** The name of an action that has no fields. */
export type BareAction = Extract<Action, [string]>[0];

export type Connection = "connected" | "reconnecting" | "dead" | "deleted";

/** Why a notebook's kernel has not answered, as far as its host can tell. */
export type PythonState = "busy" | "gone" | "silent";

/** The part of anywidget's model that we use. Only a Relay raises "connection". */
export interface Model {
  send(content: object): void;
  /** Makes a new connection, and raises "connected". A model that has this also notices a dead one itself. */
  reconnect?(): void;
  /** Whether Python is still loading. The model then says so itself, and a long wait is no trouble. */
  isStarting?: boolean;
  on(event: "msg:custom" | "connection", listener: (detail: never) => void): void;
  off(event: "msg:custom" | "connection", listener: (detail: never) => void): void;
}

export interface ChannelState {
  view: ScreenView | null;
  games: Games;
  notice: string;
  trouble: "slow" | "reconnecting" | "dead" | null;
  /** In a notebook, this is set in place of `trouble`. */
  python?: PythonState;
  /** The latest page that was sent to be looked at and printed. */
  paper?: Download;
}

/** A provisional reply gives something to look at, and is followed by the real one. */
type SomeReply = Reply & { isProvisional?: boolean };

const SLOW_AFTER_MS = 5000;
const BUSY_AFTER_MS = 1200;

/** The rules of the games are large, so of a page's widgets only the first asks for them. */
const shared: { asker?: Channel; games?: Games } = {};

export class Channel {
  state: ChannelState = { view: null, games: {}, notice: "", trouble: null };
  ownsAddress = false;
  /** Whether the last action has had no reply yet. */
  isBusy = false;

  // A widget that is shown twice has two channels, and each receives the other's replies.
  private readonly name = Math.random().toString(36).slice(2);
  private readonly storage = new StorageSync();
  /** Who is waiting for each `describe`, by its id. */
  private readonly awaitingDescription = new Map<string, (description: MoveDescription) => void>();
  private describesSent = 0;
  private sent = 0;
  private revision = 0;
  private fromAddressBar = false;
  private isInBackground = false;
  private slowTimer = 0;

  constructor(
    private readonly model: Model,
    private readonly changed: () => void,
    private readonly setBusy: (busy: boolean) => void,
    private readonly notebook?: { games: Games; python(): PythonState },
  ) {
    if (notebook) this.state.games = notebook.games;
  }

  open(): void {
    this.model.on("msg:custom", this.receive);
    this.model.on("connection", this.connectionChanged);
    addEventListener("hashchange", this.addressChanged);
    this.retry();
  }

  close(): void {
    this.model.off("msg:custom", this.receive);
    this.model.off("connection", this.connectionChanged);
    removeEventListener("hashchange", this.addressChanged);
    clearTimeout(this.slowTimer);
    releaseAddress(this);
  }

  send(...action: Action): void {
    this.post(action, false);
  }

  /** Sends an action that nobody pressed anything for. */
  sendInBackground(action: BareAction): void {
    this.post([action] as Action, false);
    this.isInBackground = true;
    // In a busy class a long job waits its turn, and that is no sign of trouble.
    if (this.model.reconnect) clearTimeout(this.slowTimer);
  }

  /** An address from the address bar is in the history already, so the reply must not add it again. */
  private post([action, details]: Action, fromAddressBar: boolean): void {
    this.fromAddressBar = fromAddressBar;
    this.isInBackground = false;
    this.isBusy = true;
    this.setBusy(true);
    const id = `${this.name}/${++this.sent}`;
    clearTimeout(this.slowTimer);
    if (!this.model.isStarting) this.slowTimer = setTimeout(this.stalled, this.patience());
    try {
      this.model.send({
        ...details,
        ...(action === "hello" && !this.asksForGames() ? { hasGames: true } : {}),
        do: action,
        id,
        revision: this.revision,
        storage: this.storage.changes(),
      });
    } catch {
      this.stalled();
    }
  }

  /** After no answer. The connection may be dead with no sign of it, so it is not used again. */
  tryAgain(): void {
    if (this.model.reconnect) this.model.reconnect();
    else this.retry();
  }

  /** Ask for the view again, or for the first time. */
  private retry(): void {
    this.storage.forget();
    if (this.state.view) this.send("refresh");
    else this.post(["hello", { address: onVoilaPage() ? currentAddress() : null }], true);
  }

  /** Asks Python to describe a move or a recipe that is being composed. The widget is not marked busy meanwhile. */
  describe(game: string, text: string, isRecipe = false): Promise<MoveDescription> {
    const id = `${this.name}?${++this.describesSent}`;
    return new Promise((resolve) => {
      this.awaitingDescription.set(id, resolve);
      this.model.send({ do: "describe", id, game, text, isRecipe });
    });
  }

  showNotice(notice: string): void {
    this.update({ notice });
  }

  closePaper(): void {
    this.update({ paper: undefined });
  }

  private receive = (reply: SomeReply | DescriptionReply | { bundle: unknown }): void => {
    // That is for the loader of another view of this widget.
    if ("bundle" in reply) return;
    if ("description" in reply) {
      if (reply.description) this.awaitingDescription.get(`${reply.to}`)?.(reply.description);
      this.awaitingDescription.delete(`${reply.to}`);
      return;
    }
    // Many browsers deny storage to embedded frames, and an embedded lesson works without it.
    const saved = this.storage.write(reply.storage) || reply.view.inCourse === false;
    const mine = `${reply.to}`.startsWith(`${this.name}/`);
    shared.games = reply.games ?? shared.games;
    const games = this.notebook?.games ?? shared.games;
    if (!games) {
      // The widget that was to ask has had no answer.
      if (mine && shared.asker !== this) {
        shared.asker = this;
        this.retry();
      }
      return;
    }
    // A student's first screen with an address may be one that they did not ask for.
    if (reply.view.address !== undefined) this.ownsAddress = claimAddress(this);
    const settled = reply.to === `${this.name}/${this.sent}` && !reply.isProvisional;
    this.revision = reply.revision;
    if (mine && reply.download) download(reply.download);
    if (settled) {
      this.isBusy = false;
      clearTimeout(this.slowTimer);
    }
    if (settled || reply.isProvisional) this.followAddress(reply.view);
    // An update that nobody asked for must not clear a notice before it is read.
    const wasAsked = reply.to && !(settled && this.isInBackground);
    const notice = wasAsked ? mine && reply.notice : (reply.notice ?? this.state.notice);
    this.update({
      ...(mine && reply.paper ? { paper: reply.paper } : {}),
      view: reply.view,
      games,
      notice: notice || (saved ? "" : words.trouble.storageFull),
      ...(settled ? { trouble: null, python: undefined } : {}),
    });
    // Drawing the view may have sent the next action of a long job.
    this.setBusy(this.isBusy);
  };

  private asksForGames(): boolean {
    if (this.notebook) return false;
    shared.asker ??= this;
    return shared.asker === this;
  }

  private patience(): number {
    if (!this.notebook) return SLOW_AFTER_MS;
    return this.notebook.python() === "gone" ? 0 : BUSY_AFTER_MS;
  }

  private stalled = (): void => {
    const python = this.notebook?.python();
    this.update(python ? { python } : { trouble: this.state.trouble ?? "slow" });
    clearTimeout(this.slowTimer);
    if (python === "gone") this.setBusy(false);
    // A busy kernel may yet be stopped.
    else if (python) this.slowTimer = setTimeout(this.stalled, BUSY_AFTER_MS);
  };

  private followAddress(view: ScreenView): void {
    if (view.address !== undefined && this.ownsAddress) showAddress(view.address, !this.fromAddressBar);
    // If a second reply to this message corrects the address, that is no new entry in the history.
    this.fromAddressBar = true;
  }

  private addressChanged = (): void => {
    if (isAtAnchor()) return;
    if (this.ownsAddress || (!this.state.view && onVoilaPage())) {
      this.post([this.state.view ? "go" : "hello", { address: currentAddress() }], true);
    }
  };

  private connectionChanged = (connection: Connection): void => {
    if (connection === "connected") this.retry();
    else if (connection === "deleted") this.end(words.trouble.deleted);
    else this.update({ trouble: connection });
  };

  private end(message: string): void {
    clearTimeout(this.slowTimer);
    this.update({ view: { screen: "waiting", message }, trouble: null });
    this.setBusy(false);
  }

  private update(change: Partial<ChannelState>): void {
    this.state = { ...this.state, ...change };
    this.changed();
  }
}

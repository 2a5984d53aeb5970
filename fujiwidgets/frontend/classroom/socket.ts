// A widget model that talks to the class server over a websocket. Every message carries this page's key.

import { Relay } from "../host/relay";
import type { StoredValue } from "../host/storedValue";

const RETRY_MS = 1000;
/** After so long with no word the connection is tested, and after as long again it is given up. */
const QUIET_MS = 4000;
/** A device that has just woken has more likely than not lost its connection. */
const WAKING_MS = 1000;
const [REPLACED, OUTDATED, DELETED] = [4000, 4001, 4002];

export class Socket extends Relay {
  private socket?: WebSocket;
  private first: object | null = null;
  private hasBeenOpen = false;
  private timer = 0;

  constructor(
    private readonly url: () => string,
    private readonly key: StoredValue,
  ) {
    super();
    this.reconnect();
    // iOS often closes a sleeping page's socket without telling it.
    const wake = () => !document.hidden && this.timer && this.test(WAKING_MS);
    document.addEventListener("visibilitychange", wake);
    for (const event of ["online", "pageshow"]) addEventListener(event, wake);
  }

  /** A message sent while the socket is down is dropped. The page asks for the view again on reconnecting. */
  send(content: object): void {
    if (this.socket?.readyState === WebSocket.OPEN)
      this.socket.send(JSON.stringify({ ...content, storage: undefined, key: this.key.get() }));
    else if (!this.hasBeenOpen) this.first = content;
  }

  reconnect = (): void => {
    this.abandon();
    this.socket = new WebSocket(this.url());
    this.after(2 * QUIET_MS, this.giveUp);
    this.socket.onopen = () => {
      this.heard();
      if (this.hasBeenOpen) this.raise("connection", "connected");
      else if (this.first) this.send(this.first);
      this.hasBeenOpen = true;
    };
    this.socket.onmessage = ({ data }) => {
      this.heard();
      if (data === "pong") return;
      const reply = JSON.parse(data);
      if (reply.key !== undefined) this.key.set(reply.key);
      this.raise("msg:custom", reply);
    };
    this.socket.onclose = ({ code }) => {
      this.abandon();
      if (code === OUTDATED) return location.reload();
      this.hasBeenOpen = true;
      if (code === DELETED || code === REPLACED)
        return this.raise("connection", code === DELETED ? "deleted" : "dead");
      this.raise("connection", "reconnecting");
      this.after(RETRY_MS, this.reconnect);
    };
  };

  private heard(): void {
    this.after(QUIET_MS, () => this.test(QUIET_MS));
  }

  private test(patience: number): void {
    if (this.socket?.readyState === WebSocket.OPEN) {
      this.socket.send("ping");
      this.after(patience, this.giveUp);
    } else if (this.hasBeenOpen) this.reconnect();
  }

  private giveUp = (): void => {
    this.hasBeenOpen = true;
    this.raise("connection", "reconnecting");
    this.reconnect();
  };

  private abandon(): void {
    clearTimeout(this.timer);
    this.timer = 0;
    if (!this.socket) return;
    this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
  }

  private after(ms: number, act: () => void): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(act, ms);
  }
}

/** The address of a page's socket. It says which page is asking, so that the server can tell an outdated one. */
export function socketAddress(path: string, main: HTMLElement, query: Record<string, string>): string {
  const url = new URL(path, location.href);
  url.search = `${new URLSearchParams({ ...query, version: main.dataset.version ?? "" })}`;
  return url.href.replace(/^http/, "ws");
}

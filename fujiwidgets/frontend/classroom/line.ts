// The class's websocket, as the model that a widget expects. It signs every message with this page's key.

import { Relay } from "../host/relay";

const RETRY_MS = 1000;
const REPLACED = 4000;

export interface Keeper {
  get(): string | null;
  set(key: string): void;
}

/** Where storage is refused, a key still lasts as long as the page. */
export function keeper(storage: () => Storage, name: string): Keeper {
  let kept: string | null = null;
  return {
    get() {
      try {
        return storage().getItem(name) ?? kept;
      } catch {
        return kept;
      }
    },
    set(key) {
      kept = key;
      try {
        storage().setItem(name, key);
      } catch {}
    },
  };
}

/** Safari clears a script's storage after a week away, so the server keeps a student's key in a cookie too. */
export function withCookie(stored: Keeper): Keeper {
  const send = (key: string) => void fetch("student/key", { method: "POST", body: key }).catch(() => {});
  const known = stored.get();
  if (known) send(known);
  return {
    get: stored.get,
    set(key) {
      stored.set(key);
      send(key);
    },
  };
}

export class Line extends Relay {
  private socket?: WebSocket;
  private first: object | null = null;
  private hasBeenOpen = false;

  constructor(
    private readonly url: string,
    private readonly key: Keeper,
  ) {
    super();
    this.connect();
  }

  /** A click while the line is down is lost, and the page asks for the view again once it is back. */
  send(content: object): void {
    if (this.socket?.readyState === WebSocket.OPEN)
      this.socket.send(JSON.stringify({ ...content, storage: undefined, key: this.key.get() }));
    else if (!this.hasBeenOpen) this.first = content;
  }

  private connect = (): void => {
    this.socket = new WebSocket(this.url);
    this.socket.onopen = () => {
      if (this.hasBeenOpen) this.raise("connection", "connected");
      else if (this.first) this.send(this.first);
      this.hasBeenOpen = true;
    };
    this.socket.onmessage = ({ data }) => {
      const reply = JSON.parse(data);
      if (reply.key !== undefined) this.key.set(reply.key);
      this.raise("msg:custom", reply);
    };
    this.socket.onclose = ({ code }) => {
      this.hasBeenOpen = true;
      this.raise("connection", code === REPLACED ? "dead" : "reconnecting");
      if (code !== REPLACED) setTimeout(this.connect, RETRY_MS);
    };
  };
}

// A widget model that talks to the class server over a websocket. Every message carries this page's key.

import { Relay } from "../host/relay";
import type { StoredValue } from "../host/storedValue";

const RETRY_MS = 1000;
const REPLACED = 4000;
const OUTDATED = 4001;

export class Socket extends Relay {
  private socket?: WebSocket;
  private first: object | null = null;
  private hasBeenOpen = false;

  constructor(
    private readonly url: string,
    private readonly key: StoredValue,
  ) {
    super();
    this.connect();
  }

  /** A message sent while the socket is down is dropped. The page asks for the view again on reconnecting. */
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
      if (code === OUTDATED) return location.reload();
      this.hasBeenOpen = true;
      this.raise("connection", code === REPLACED ? "dead" : "reconnecting");
      if (code !== REPLACED) setTimeout(this.connect, RETRY_MS);
    };
  };
}

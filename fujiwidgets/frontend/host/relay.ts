// Base class for a widget's model on pages without anywidget. It keeps the listeners; a subclass sends.

import type { Connection, Model } from "./channel";

type Kind = "msg:custom" | "connection";
type Listener = (detail: never) => void;

export abstract class Relay implements Model {
  private readonly listeners = { "msg:custom": new Set<Listener>(), connection: new Set<Listener>() };

  abstract send(content: object): void;

  on(event: Kind, listener: Listener): void {
    this.listeners[event].add(listener);
  }

  off(event: Kind, listener: Listener): void {
    this.listeners[event].delete(listener);
  }

  protected raise(event: Kind, detail: Connection | object): void {
    for (const listener of this.listeners[event]) listener(detail as never);
  }
}

import { useLayoutEffect, useRef } from "preact/hooks";
import { useShell } from "../../context";
import type { BareAction } from "../../host/channel";
import type { Action } from "../../wire";

export type Send = (...message: Action) => void;

/**
 * Drives a long job in Python by sending `action` after each view. Returns a function that sends other
 * actions. Each waits for the reply to the one before, since Python would drop it as stale.
 */
export function useLongJob(view: object, action: BareAction | false): Send {
  const { channel, paused } = useShell();
  const waiting = useRef<Action[]>([]);
  useLayoutEffect(() => {
    if (paused || channel.isBusy) return;
    const message = waiting.current.shift();
    if (message) channel.send(...message);
    else if (action) channel.sendInBackground(action);
  }, [view]);
  return (...message) => {
    if (channel.isBusy || waiting.current.length) waiting.current.push(message);
    else channel.send(...message);
  };
}

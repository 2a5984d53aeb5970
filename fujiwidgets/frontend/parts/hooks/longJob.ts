import { useEffect, useRef } from "preact/hooks";
import { useShell } from "../../context";
import type { BareAction } from "../../host/channel";
import type { Action } from "../../wire";

/**
 * Drives a long job in Python by sending `action` after each view. Returns a function that sends other
 * actions. During the job it queues one as the next message, since Python would drop it as stale.
 */
export function useLongJob(view: object, action: BareAction | false): (...message: Action) => void {
  const { channel, paused } = useShell();
  const waiting = useRef<Action | null>(null);
  useEffect(() => {
    const message = waiting.current ?? (action && ([action] as Action));
    waiting.current = null;
    if (message && !paused) channel.send(...message);
  }, [view]);
  return (...message) => {
    if (action) waiting.current = message;
    else channel.send(...message);
  };
}

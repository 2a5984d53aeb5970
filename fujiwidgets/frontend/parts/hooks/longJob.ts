import { useEffect, useRef } from "preact/hooks";
import { useShell } from "../../context";

type Message = [action: string, details?: object];

/**
 * Drives a long job in Python by sending `action` after each view. Returns a function that sends other
 * actions. During the job it queues one as the next message, since Python would drop it as stale.
 */
export function useLongJob(view: object, action: string | false): (...message: Message) => void {
  const { channel, paused } = useShell();
  const waiting = useRef<Message | null>(null);
  useEffect(() => {
    const message = waiting.current ?? (action && ([action] as Message));
    waiting.current = null;
    if (message && !paused) channel.send(...message);
  }, [view]);
  return (...message) => {
    if (action) waiting.current = message;
    else channel.send(...message);
  };
}

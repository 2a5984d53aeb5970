import { useEffect, useRef } from "preact/hooks";
import { useShell } from "../../context";

type Message = [action: string, details?: object];

/**
 * Has Python go on with a long job, a moment's worth for each view, and gives the way to send anything else.
 * A click that crossed an answer would be dropped as stale, so meanwhile it waits to be the next message.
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

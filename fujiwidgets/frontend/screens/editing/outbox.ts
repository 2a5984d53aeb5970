// Sends edits one at a time and in order, and sends each again until Python has had it.

import { createContext } from "preact";
import { useContext, useLayoutEffect, useRef, useState } from "preact/hooks";
import { useShell } from "../../context";
import type { Send } from "../../parts/hooks/longJob";
import type { Action, EditorView } from "../../wire";

interface Letter {
  action: Action;
  ticket: string;
  tries: number;
}

export interface Outbox {
  send: Send;
  /** The value on its way to a field, which the page shows in place of the view's older one. */
  pending(step: string, field: string): string[] | undefined;
  isEmpty: boolean;
}

/** A screen that holds the editor may keep an action for itself, and then its ticket never comes back. */
const MOST_TRIES = 20;

const editOf = ({ action }: Letter) => (action[0] === "edit_field" ? action[1] : undefined);

export function useNewOutbox(view: EditorView): Outbox {
  const { channel } = useShell();
  const letters = useRef<Letter[]>([]);
  const [, redraw] = useState({});
  letters.current = letters.current.filter(
    ({ ticket, tries }) => !view.tickets.includes(ticket) && tries < MOST_TRIES,
  );

  const sendNext = () => {
    const [letter] = letters.current;
    if (channel.isBusy) return;
    if (letter) {
      const [name, fields] = letter.action;
      letter.tries++;
      channel.send(...([name, { ...fields, ticket: letter.ticket }] as unknown as Action));
    } else if (view.isStudying) channel.sendInBackground("study");
  };
  useLayoutEffect(sendNext, [view]);

  const send: Send = (...action) => {
    const letter = { action, ticket: Math.random().toString(36).slice(2), tries: 0 };
    const last = letters.current.at(-1);
    if (last && !last.tries && supersedes(letter, last)) letters.current.pop();
    letters.current.push(letter);
    sendNext();
    redraw({});
  };
  const pending = (step: string, field: string) =>
    letters.current
      .map(editOf)
      .filter((edit) => edit?.step === step && edit.field === field)
      .at(-1)?.value;
  return { send, pending, isEmpty: !letters.current.length };
}

/** Each key press sends a field's whole value, so one that is still waiting need not go. */
function supersedes(letter: Letter, earlier: Letter): boolean {
  const [one, other] = [editOf(letter), editOf(earlier)];
  if (one && other) return one.step === other.step && one.field === other.field && one.value.length > 0;
  return letter.action[0] === "moment" && earlier.action[0] === "moment";
}

export const OutboxContext = createContext<Outbox>(null as never);

export const useOutbox = () => useContext(OutboxContext);

// What a table offers besides the move at hand. It fills the panel, and on a phone it is behind a button.

import { useEffect, useRef, useState } from "preact/hooks";
import { boards } from "../../boards";
import type { Playback } from "../../boards/types";
import { useShell } from "../../context";
import type { BareAction } from "../../host/channel";
import { Button, OpenButton } from "../../parts/controls/buttons";
import { Dialog } from "../../parts/controls/Dialog";
import type { Action, TableView } from "../../wire";
import { words } from "../../words";
import { shareWords, tableWords } from "./words";

const say = tableWords;

interface Props {
  view: TableView;
  playback: Playback;
  onShare(): void;
}

export function ExtrasButton(props: Props) {
  const [isOpen, setOpen] = useState(false);
  return (
    <div class="fw-more">
      <Button label={say.more} icon="more" bare onPress={() => setOpen(true)} />
      {isOpen && (
        <Dialog title={say.thisGame} onClose={() => setOpen(false)}>
          {(close) => (
            <div class="fw-table-menu">
              <Extras {...props} onDone={close} />
              <Button label={words.close} onPress={close} />
            </div>
          )}
        </Dialog>
      )}
    </div>
  );
}

export function Extras({ view, playback, onShare, onDone }: Props & { onDone?(): void }) {
  const { board, shared } = view;
  const SidePanel = boards[view.game]?.SidePanel;
  const others = shared?.players.flatMap((who, seat) =>
    seat === board.you ? [] : [[board.names[seat] ?? "", who] as [string, string]],
  );
  return (
    <div class="fw-extras">
      {others && <p class="fw-aside">{say.seats(others)}</p>}
      {SidePanel && <SidePanel board={board} frame={playback.frame} />}
      <Log lines={view.log.slice(0, view.log.length - playback.last + playback.index)} />
      {!shared && <Tools view={view} onShare={onShare} onDone={onDone} />}
    </div>
  );
}

function Log({ lines }: { lines: TableView["log"] }) {
  const log = useRef<HTMLElement>(null);
  useEffect(() => void log.current?.scrollTo(0, log.current.scrollHeight), [lines.length]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <section class="fw-log" aria-label={say.log} tabIndex={0} ref={log}>
      {lines.length === 0 && <p class="fw-aside">{say.emptyLog}</p>}
      <ol>
        {lines.map(({ text, kind }, place) => (
          <li key={place} data-kind={kind}>
            {text}
          </li>
        ))}
      </ol>
    </section>
  );
}

function Tools({ view, onShare, onDone }: Omit<Props, "playback"> & { onDone?(): void }) {
  const { channel } = useShell();
  const [restarting, setRestarting] = useState(false);
  useEffect(() => setRestarting(false), [view.board.playbackId]);
  const tool = (label: string, use: () => void, look: "quiet" | "plain" = "quiet") => (
    <Button
      label={label}
      look={look}
      onPress={() => {
        onDone?.();
        use();
      }}
    />
  );
  const tell = (action: BareAction) => () => channel.send(...([action] as Action));
  return (
    <div class="fw-tools">
      {view.status === "over"
        ? view.canUndo && tool(say.undo, tell("undo"))
        : view.canSetUp && tool(say.newGame, tell("setup"))}
      {restarting && tool(say.reallyRestart, tell("restart"), "plain")}
      {!restarting && view.story === null && (
        <Button label={say.restart} look="quiet" onPress={() => setRestarting(true)} />
      )}
      {!view.isAStep && tool(say.save, tell("save"))}
      {!view.isAStep && channel.ownsAddress && tool(shareWords.button, onShare)}
      {view.canSetUp && !view.inLab && <OpenButton label={say.open} look="quiet" onChosen={onDone} />}
    </div>
  );
}

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { boards } from "../../boards";
import type { Picking, Playback } from "../../boards/types";
import { useShell } from "../../context";
import type { BoardView } from "../../wire";
import { Button } from "../controls/buttons";
import { Icon } from "../controls/Icon";
import { InForce } from "./InForce";
import { Slots } from "./slots";
import { playbackWords } from "./words";

interface BoardLayoutProps {
  board: BoardView;
  playback: Playback;
  /** Identifies the game shown. A change remounts the board, so that no piece animates across. */
  identity: string;
  picking?: Picking;
  /** Shown instead of the current event's text. */
  caption?: string;
  ask: ComponentChildren;
  /** The panel's last row. */
  actions?: ComponentChildren;
  children: ComponentChildren;
}

/** Lays out a board, its playback bar and the text panel. The tab order is question, board, answer. */
export function BoardLayout({
  board,
  playback,
  identity,
  picking,
  caption,
  ask,
  actions,
  children,
}: BoardLayoutProps) {
  const { channel } = useShell();
  const [detail, setDetail] = useState<HTMLElement | null>(null);
  const [boardActions, setBoardActions] = useState<HTMLElement | null>(null);
  const Board = boards[board.game]?.Board;
  const live = playback.index >= (board.liveFrom ?? playback.last) && board.moves.length > 0;
  return (
    <div
      class="fw-stage"
      data-tall={boards[board.game]?.tall ? (board.guided ? "table" : "lesson") : undefined}
    >
      <div class="fw-ask">{ask}</div>
      <div class="fw-board">
        <InForce board={board} frame={playback.frame} />
        <div class="fw-felt">
          {Board && (
            <Slots.Provider value={{ detail, actions: boardActions }}>
              <Board
                playback={playback}
                key={identity}
                board={board}
                frame={playback.frame}
                backward={playback.backward}
                picking={picking}
                goOn={playback.index < playback.last ? playback.advance : undefined}
                onMove={live ? (move, onward) => channel.send("move", onward ? { move, onward } : { move }) : undefined}
              />
            </Slots.Provider>
          )}
        </div>
        <PlaybackBar playback={playback} caption={caption} frozen={board.asking} />
      </div>
      <div class="fw-reply">
        <div class="fw-detail" ref={setDetail} />
        {children}
        <div class="fw-actions">
          {actions}
          <div class="fw-board-actions" ref={setBoardActions} />
        </div>
      </div>
    </div>
  );
}

function PlaybackBar({
  playback,
  caption,
  frozen,
}: {
  playback: Playback;
  caption?: string;
  frozen?: boolean;
}) {
  const { index, last, frame, playing, seek, toggle } = playback;
  const say = playbackWords;
  return (
    <div class="fw-player">
      {!frozen && last > 0 && (
        <fieldset class="fw-transport" aria-label={say.label}>
          <Button label={say.first} icon="first" bare rapid off={!index} onPress={() => seek(0)} />
          <Button label={say.back} icon="back" bare rapid off={!index} onPress={() => seek(index - 1)} />
          <Button
            label={playing ? say.pause : say.play}
            icon={playing ? "pause" : "play"}
            bare
            rapid
            onPress={toggle}
          />
          <Button
            label={say.forward}
            icon="forward"
            bare
            rapid
            off={index === last}
            onPress={() => seek(index + 1)}
          />
          <input
            type="range"
            aria-label={say.scrub}
            aria-valuetext={say.place(index, last)}
            max={last}
            value={index}
            style={{ "--filled": `${(100 * index) / last}%` }}
            onInput={(event) => seek(event.currentTarget.valueAsNumber)}
          />
          <button
            type="button"
            class="fw-round"
            aria-label={say.fast}
            title={say.fast}
            aria-pressed={playback.fast}
            onClick={playback.toggleFast}
          >
            <Icon name="fast" />
          </button>
        </fieldset>
      )}
      <p class="fw-narration" role="status" aria-live="polite">
        {caption ?? frame.text}
      </p>
    </div>
  );
}

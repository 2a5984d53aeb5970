import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { boards } from "../../boards";
import type { Picking, Playback } from "../../boards/types";
import { useShell } from "../../context";
import type { BoardView } from "../../wire";
import { InForce } from "./InForce";
import { Slots } from "./slots";

interface BoardLayoutProps {
  board: BoardView;
  playback: Playback;
  /** Identifies the game shown. A change remounts the board, so that no piece animates across. */
  identity: string;
  picking?: Picking;
  class?: string;
  /** The question. On a phone it comes above the board. */
  ask: ComponentChildren;
  /** The strip at the foot of the board. */
  bar: ComponentChildren;
  /** The panel's words, before any that the board adds. */
  children: ComponentChildren;
  /** With no control in the panel, it takes the focus itself, so that the keyboard can scroll it. */
  hasOnlyWords?: boolean;
  /** What fills the rest of the panel, where there is room. */
  extras?: ComponentChildren;
  /** The panel's last row, before any buttons that the board adds. */
  actions: ComponentChildren;
}

/** The frame of every lesson and table. The tab order is question, board, answer. */
export function BoardLayout(props: BoardLayoutProps) {
  const { board, playback } = props;
  const { channel } = useShell();
  const [detail, setDetail] = useState<HTMLElement | null>(null);
  const [actions, setActions] = useState<HTMLElement | null>(null);
  const Board = boards[board.game]?.Board;
  const live = playback.index >= (board.liveFrom ?? playback.last) && board.moves.length > 0;
  return (
    <div class={`fw-stage ${props.class ?? ""}`}>
      <div class="fw-ask">{props.ask}</div>
      <div class="fw-board">
        <InForce board={board} frame={playback.frame} />
        <div class="fw-felt">
          <Slots.Provider value={{ detail, actions }}>
            {Board && (
              <Board
                key={props.identity}
                board={board}
                frame={playback.frame}
                backward={playback.backward}
                picking={props.picking}
                playback={playback}
                onMove={
                  live
                    ? (move, onward) => channel.send("move", onward ? { move, onward } : { move })
                    : undefined
                }
              />
            )}
          </Slots.Provider>
        </div>
        {props.bar}
      </div>
      <div class="fw-reply">
        <div class="fw-scroll" tabIndex={props.hasOnlyWords ? 0 : undefined}>
          {props.children}
          <div class="fw-detail" ref={setDetail} />
          {props.extras}
        </div>
        <div class="fw-actions">
          {props.actions}
          <div class="fw-board-actions" ref={setActions} />
        </div>
      </div>
    </div>
  );
}

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { BoardSurface, type BoardSurfaceProps } from "./BoardSurface";
import { Slots } from "./slots";

interface BoardLayoutProps extends Omit<BoardSurfaceProps, "children"> {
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
  const [detail, setDetail] = useState<HTMLElement | null>(null);
  const [actions, setActions] = useState<HTMLElement | null>(null);
  return (
    <div class={`fw-stage ${props.class ?? ""}`}>
      <div class="fw-ask">{props.ask}</div>
      <Slots.Provider value={{ detail, actions }}>
        <BoardSurface {...props}>{props.bar}</BoardSurface>
      </Slots.Provider>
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

import { useState } from "preact/hooks";
import { boards } from "../../boards";
import { Button } from "../../parts/controls/buttons";
import { useRefusal } from "../../parts/hooks/refusal";
import { BoardBar } from "../../parts/layout/BoardBar";
import { BoardSurface } from "../../parts/layout/BoardSurface";
import { usePlayback } from "../../parts/layout/playback";
import { Slots } from "../../parts/layout/slots";
import type { LiveBoardView } from "../../wire";
import { Remark } from "./Remark";
import { tableWords } from "./words";

/** A board alone. What it would put in a table's panel goes in a tray under it, while there is any. */
export function LiveBoard({ view }: { view: LiveBoardView }) {
  const { board, identity } = view;
  const [refusal, onPick] = useRefusal(view.refusal);
  const playback = usePlayback(board);
  const [detail, setDetail] = useState<HTMLElement | null>(null);
  const [actions, setActions] = useState<HTMLElement | null>(null);
  const goOn = playback.waitsForPress && boards[board.game]?.pressPrompt?.goOn;
  return (
    <div class="fw-alone">
      <Slots.Provider value={{ detail, actions }}>
        <BoardSurface board={board} playback={playback} identity={identity} onPick={onPick}>
          <BoardBar caption={playback.frame.text} isHurried={playback.playing} />
        </BoardSurface>
      </Slots.Provider>
      <div class="fw-board-tray">
        <div aria-live="polite">{refusal && <Remark game={board.game} remark={refusal} />}</div>
        <div class="fw-detail" ref={setDetail} />
        <div class="fw-actions">
          <div class="fw-board-actions" ref={setActions} />
          {goOn && <Button label={goOn} look="primary" onPress={playback.advance} />}
          {playback.playing && <Button label={tableWords.skip} onPress={playback.skip} />}
        </div>
      </div>
    </div>
  );
}

import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { PlaybackBar } from "../parts/layout/BoardBar";
import { BoardSurface } from "../parts/layout/BoardSurface";
import { usePlayback } from "../parts/layout/playback";
import type { Frame, ReplayView } from "../wire";

/** The inverse of `_change` in widgets/replay.py. */
function changed(before: unknown, change: unknown): unknown {
  if (Array.isArray(change)) return change[0];
  const after = (Array.isArray(before) ? [...before] : { ...(before as object) }) as Record<string, unknown>;
  for (const [key, part] of Object.entries(change as object)) after[key] = changed(after[key], part);
  return after;
}

function framesOf({ board, changes }: ReplayView): Frame[] {
  const frames = [...board.frames];
  for (const change of changes) frames.push(changed(frames.at(-1), change) as Frame);
  return frames;
}

/** The step-through player alone. It follows `step`, and reports each step that it takes itself. */
export function Replay({
  view,
  step,
  onStep,
}: {
  view: ReplayView;
  step: number;
  onStep(step: number): void;
}) {
  const board = useMemo(() => ({ ...view.board, frames: framesOf(view), start: step }), []);
  const playback = usePlayback(board);
  const agreed = useRef(step);
  useLayoutEffect(() => {
    if (step === agreed.current) return;
    agreed.current = Math.min(step, playback.last);
    playback.seek(step);
  }, [step]);
  useLayoutEffect(() => {
    if (playback.index === agreed.current) return;
    agreed.current = playback.index;
    onStep(playback.index);
  }, [playback.index]);
  return (
    <div class="fw-alone">
      <BoardSurface board={board} playback={playback} identity={board.playbackId}>
        <PlaybackBar playback={playback} startsOpen />
      </BoardSurface>
    </div>
  );
}

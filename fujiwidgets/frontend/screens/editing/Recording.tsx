// The real board, on which the teacher plays every seat.

import { useEffect, useRef } from "preact/hooks";
import { boards } from "../../boards";
import { Button } from "../../parts/controls/buttons";
import { Header } from "../../parts/frame/Header";
import { BoardBar } from "../../parts/layout/BoardBar";
import { BoardLayout } from "../../parts/layout/BoardLayout";
import { usePlayback } from "../../parts/layout/playback";
import type { EditorView, RecordingView } from "../../wire";
import { MoveList } from "./fields/boards";
import { useOutbox } from "./outbox";
import { SeatPicker } from "./SeatPicker";
import { editorWords, boardWords as say } from "./words";

export function Recording({ view, recording }: { view: EditorView; recording: RecordingView }) {
  const { send } = useOutbox();
  const { board, waiting, told, learner } = recording;
  const playback = usePlayback(board);
  const log = useRef<HTMLElement>(null);
  useEffect(() => log.current?.scrollTo(0, log.current.scrollHeight), [told.length]);
  const done = () => send("back_to_form");
  return (
    <>
      <Header
        game={board.game}
        title={view.title || editorWords.untitled}
        leave={{ label: say.toEditing, onPress: done }}
      />
      <BoardLayout
        class="fw-recording"
        board={board}
        playback={playback}
        identity={`${board.near}`}
        bar={<BoardBar caption={playback.frame.text} />}
        ask={
          <h2 tabIndex={-1} data-lead>
            <span>{say.recording[recording.what]}</span>{" "}
            {waiting.length
              ? say.playFor(board.names[board.near] ?? "", board.near === learner)
              : say.finished}
          </h2>
        }
        extras={
          told.length > 0 && (
            // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
            <section class="fw-recorded" aria-label={say.soFar} tabIndex={0} ref={log}>
              <MoveList moves={told} />
            </section>
          )
        }
        actions={
          <>
            <Button
              label={say.takeBack}
              icon="undo"
              shrinks
              rapid
              off={!told.length}
              onPress={() => send("undo")}
            />
            <Button
              label={say.done}
              look={waiting.length ? "plain" : "primary"}
              icon="check"
              onPress={done}
            />
          </>
        }
      >
        {waiting.length > 1 && (
          <SeatPicker
            label={say.whoMoves}
            board={board}
            seats={waiting}
            onPick={(seat) => send("play_as", { seat })}
          />
        )}
        {waiting.length > 0 && (
          <p class="fw-aside fw-prompt">{boards[board.game]?.howToMove(playback.frame, board)}</p>
        )}
      </BoardLayout>
    </>
  );
}

// A saved game, in which the teacher picks the moment that a step starts from.

import { useState } from "preact/hooks";
import { Button } from "../../parts/controls/buttons";
import { Header } from "../../parts/frame/Header";
import { BoardBar } from "../../parts/layout/BoardBar";
import { BoardLayout } from "../../parts/layout/BoardLayout";
import { usePlayback } from "../../parts/layout/playback";
import type { MomentView } from "../../wire";
import { KindTiles } from "./Outline";
import { useOutbox } from "./outbox";
import { SeatPicker } from "./SeatPicker";
import { boardWords as say } from "./words";

export function Moment({ moment }: { moment: MomentView }) {
  const { send, isEmpty } = useOutbox();
  const { board, last } = moment;
  const playback = usePlayback(board);
  const [asked, ask] = useState({ moves: moment.moves, seat: null as number | null });
  const moves = isEmpty ? moment.moves : asked.moves;
  const go = (change: Partial<typeof asked>) => {
    const wanted = { moves, seat: asked.seat, ...change };
    ask(wanted);
    send("moment", wanted);
  };
  return (
    <>
      <Header
        game={board.game}
        title={say.moment}
        leave={{ label: say.toEditing, onPress: () => send("back_to_form") }}
      />
      <BoardLayout
        class="fw-moment"
        board={board}
        playback={playback}
        identity={board.playbackId}
        bar={<BoardBar caption={playback.frame.text} />}
        ask={
          <h2 tabIndex={-1} data-lead>
            <span>{say.momentNote}</span> {say.after(moves, last)}
          </h2>
        }
        actions={null}
      >
        <div class="fw-moment-slider">
          <Button
            label={say.oneBack}
            icon="back"
            bare
            rapid
            off={!moves}
            onPress={() => go({ moves: moves - 1 })}
          />
          <input
            type="range"
            aria-label={say.slider}
            max={last}
            value={moves}
            onInput={(event) => go({ moves: event.currentTarget.valueAsNumber })}
          />
          <Button
            label={say.oneOn}
            icon="forward"
            bare
            rapid
            off={moves === last}
            onPress={() => go({ moves: moves + 1 })}
          />
        </div>
        <SeatPicker
          label={say.learner}
          board={board}
          seats={board.names.map((_, seat) => seat)}
          onPick={(seat) => go({ seat })}
        />
        <fieldset class="fw-field">
          <legend>{say.makeIt}</legend>
          <div class="fw-kinds">
            <KindTiles kinds={moment.kinds} onPick={(kind) => send("add_step", { kind })} />
          </div>
        </fieldset>
      </BoardLayout>
    </>
  );
}

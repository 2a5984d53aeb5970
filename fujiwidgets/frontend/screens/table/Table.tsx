// A whole game, with hints, undo and a log.

import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { boards } from "../../boards";
import type { Playback } from "../../boards/types";
import { useShell } from "../../context";
import type { BareAction } from "../../host/channel";
import { shieldNewcomer } from "../../host/secondPress";
import { Button, type ButtonProps } from "../../parts/controls/buttons";
import { Header } from "../../parts/frame/Header";
import { useRefusal } from "../../parts/hooks/refusal";
import { scrollIntoView } from "../../parts/hooks/scroll";
import { PlaybackBar } from "../../parts/layout/BoardBar";
import { BoardLayout } from "../../parts/layout/BoardLayout";
import { usePlayback } from "../../parts/layout/playback";
import type { Action, TableView } from "../../wire";
import { Confetti, EndingBanner, EndingNotes } from "./Ending";
import { Extras, ExtrasButton } from "./Extras";
import { Guide, Remark } from "./Remark";
import { tableWords } from "./words";

const say = tableWords;

type Tell = (action: BareAction) => () => void;

export function Table({ view }: { view: TableView }) {
  const { channel, games } = useShell();
  const { board } = view;
  const isRefused = view.remark?.tone === "wrong";
  const [refusal, onPick] = useRefusal(isRefused ? view.remark : null);
  const remark = isRefused ? refusal : view.remark;
  const playback = usePlayback(board);
  const { frame } = playback;
  const isAtEnd = playback.index === playback.last;
  const game = boards[view.game];
  const tell: Tell = (action) => () => channel.send(...([action] as Action));
  const remarks = useRef<HTMLDivElement>(null);
  useEffect(() => scrollIntoView(remarks.current?.querySelector(".fw-hint")), [remark]);
  useShieldAfterPlayback(remarks, playback);

  const back = board.frames.slice(playback.index + 1).filter(({ opens }) => opens).length;
  const share = () => channel.send("share", { back });
  useEffect(() => void (remark?.tone === "share" && share()), [back]);

  const isOnTurn = isAtEnd && view.status === "playing";
  const prompt = isOnTurn ? game?.howToMove(frame, board) : undefined;
  const isPromptInBar = game?.isRoutine?.(frame);
  const ending = isAtEnd ? view.ending : null;
  const guide = !view.remark && !ending && frame.guide;
  const title = game?.title?.(frame, board) ?? view.title ?? games[view.game]?.title ?? "";
  const extras = { view, playback, onShare: share };
  return (
    <>
      <Header
        game={view.game}
        title={view.shared ? say.atTable(view.shared.number, title) : title}
        leave={wayOut(view, tell)}
        menu={<ExtrasButton {...extras} />}
      />
      <BoardLayout
        class={ending ? "fw-table fw-ended" : "fw-table"}
        board={board}
        playback={playback}
        identity={`${view.seed}/${board.names.length}/${board.near}`}
        onPick={onPick}
        bar={
          <>
            <PlaybackBar playback={playback} caption={isPromptInBar ? prompt : undefined} />
            {ending?.isWin && <Confetti />}
          </>
        }
        ask={
          <>
            {!ending && <Kicker view={view} />}
            <div aria-live="polite">
              {ending ? (
                <EndingBanner ending={ending} result={view.result ?? ""} />
              ) : (
                <h2 tabIndex={-1} data-lead data-read={isAtEnd || undefined}>
                  {headline(view, playback)}
                </h2>
              )}
            </div>
          </>
        }
        extras={<Extras {...extras} />}
        actions={<TableActions view={view} playback={playback} tell={tell} />}
      >
        <div class="fw-feedback" aria-live="polite" ref={remarks}>
          {isWatched(view) && <p class="fw-note fw-hint">{view.story}</p>}
          {guide && <Guide note={guide} />}
          {remark && <Remark game={view.game} remark={remark} />}
          {ending && !remark && <EndingNotes view={view} ending={ending} />}
        </div>
        {prompt && !isPromptInBar && (
          <p class="fw-aside fw-prompt" data-read>
            {prompt}
          </p>
        )}
        {isAtEnd && view.status === "handover" && (
          // It has a row of its own, so that no press meant for another button can show a hand.
          <Button label={say.reveal(actorName(view))} look="primary" onPress={tell("reveal")} />
        )}
      </BoardLayout>
    </>
  );
}

/** When playback stops by itself, a button comes where Skip was. */
function useShieldAfterPlayback(inPanel: { current: Element | null }, { playing }: Playback): void {
  const wasPlaying = useRef(playing);
  useLayoutEffect(() => {
    if (wasPlaying.current && !playing)
      shieldNewcomer(inPanel.current?.closest(".fw-reply")?.querySelector(":scope > .fw-actions"));
    wasPlaying.current = playing;
  }, [playing]);
}

/** Whether it is one of the lab's games between bots. */
const isWatched = (view: TableView) => view.story !== null;

function actorName({ board, actor, shared }: TableView): string {
  const [seat = "", who] = [board.names[actor ?? 0], shared?.players[actor ?? 0]];
  return who ? say.playedBy(seat, who) : seat;
}

function wayOut(view: TableView, tell: Tell): Pick<ButtonProps, "label" | "onPress"> | undefined {
  if (view.inReview) return { label: say.toReview, onPress: tell("back") };
  if (view.canLeave) return { label: view.inLab ? say.toDesign : say.leave, onPress: tell("leave") };
}

function Kicker({ view: { shared, board, title, game } }: { view: TableView }) {
  const about = (boards[game]?.title && title) || say.about(board.names.length);
  return <p class="fw-kicker fw-table-name">{shared ? say.shared(shared.number, shared.version) : about}</p>;
}

function headline(view: TableView, { index, last, waitsForPress, playing, frame }: Playback): string {
  if (waitsForPress) return (!frame.guide && boards[view.game]?.pressPrompt?.title) || say.stopped;
  if (index < last) return playing ? say.watching : say.lookingBack;
  if (view.result) return view.result;
  if (isWatched(view)) return say.moment;
  if (view.status === "handover") return say.handTo(actorName(view));
  return view.actor === view.board.you ? say.yourTurn : say.turnOf(actorName(view));
}

function TableActions({ view, playback, tell }: { view: TableView; playback: Playback; tell: Tell }) {
  const { channel, paced } = useShell();
  const isAtEnd = playback.index === playback.last;
  const isOver = view.status === "over";
  const isOnTurn = isAtEnd && view.status === "playing";
  const primary = primaryAction(view, playback, tell, Boolean(paced));
  const reviews = isAtEnd ? view.reviews : [];
  const [isChoosingSeat, setChoosingSeat] = useState(false);
  const review = (seat: number) => () => channel.send("review", { seat });
  if (isChoosingSeat && reviews.length) {
    return reviews.map((seat) => (
      <Button key={seat} label={say.reviewFor(view.board.names[seat] ?? "")} onPress={review(seat)} />
    ));
  }
  return (
    <>
      {!isOver && !view.shared && !isWatched(view) && !playback.waitsForPress && (
        <Button label={say.undo} icon="undo" shrinks off={!view.canUndo} onPress={tell("undo")} />
      )}
      {isOnTurn && view.canHide && <Button label={say.hide} icon="hide" shrinks onPress={tell("hide")} />}
      {isOnTurn && view.canHint && <Button label={say.hint} onPress={tell("hint")} />}
      {(isOver || isWatched(view)) && isAtEnd && !view.isAStep && (
        <Button label={say.replay} icon="play" bare={reviews.length > 0} onPress={tell("replay")} />
      )}
      {isOver && isAtEnd && view.isAStep && !paced && (
        <Button label={say.playAgain} icon="again" bare onPress={tell("restart")} />
      )}
      {reviews.length > 0 && (
        <Button
          label={say.review}
          look={primary ? "plain" : "primary"}
          onPress={reviews.length > 1 ? () => setChoosingSeat(true) : review(reviews[0] ?? 0)}
        />
      )}
      {primary && <Button look="primary" {...primary} />}
    </>
  );
}

function primaryAction(view: TableView, playback: Playback, tell: Tell, isHeld: boolean): ButtonProps | null {
  if (playback.waitsForPress) {
    const game = boards[view.game];
    const isBoardsOwnStop = game?.pace(playback.frame, view.board) === Infinity;
    const label = isBoardsOwnStop ? game.pressPrompt?.goOn : say.gotIt;
    return label ? { label, onPress: playback.advance } : null;
  }
  if (playback.index < playback.last) return { label: say.skip, onPress: playback.skip };
  if (isWatched(view)) return { label: say.toDesign, onPress: tell("leave") };
  if (view.status === "bots" && !view.shared) return { label: say.resume, onPress: tell("resume") };
  if (view.status !== "over") return null;
  if (view.isAStep && isHeld) return { label: say.playAgain, onPress: tell("restart") };
  if (view.isAStep) return { label: say.finish, onPress: tell("next") };
  return view.canSetUp ? { label: say.playAgain, onPress: tell("setup") } : null;
}

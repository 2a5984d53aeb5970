// Free play: a whole game, with hints, undo and a log.

import { useEffect, useRef, useState } from "preact/hooks";
import { boards } from "../../boards";
import type { Playback } from "../../boards/types";
import { useShell } from "../../context";
import type { BareAction } from "../../host/channel";
import { Chances } from "../../parts/charts/Chances";
import { Button, type ButtonProps, OpenButton, RuleLink } from "../../parts/controls/buttons";
import { Header } from "../../parts/frame/Header";
import { scrollIntoView } from "../../parts/hooks/scroll";
import { BoardLayout } from "../../parts/layout/BoardLayout";
import { usePlayback } from "../../parts/layout/playback";
import type { Action, TableView } from "../../wire";
import { Share } from "./Share";
import { shareWords, tableWords } from "./words";

const say = tableWords;

export function Table({ view }: { view: TableView }) {
  const { channel } = useShell();
  const { board, remark, shared } = view;
  const playback = usePlayback(board);
  const ahead = playback.last - playback.index;
  const remarks = useRef<HTMLDivElement>(null);
  const game = boards[view.game];
  useEffect(() => scrollIntoView(remarks.current?.querySelector(".fw-hint")), [remark]);
  const [restarting, setRestarting] = useState(false);
  useEffect(() => setRestarting(false), [board.playbackId]);
  const prompt =
    view.status === "playing" && game?.isRoutine?.(playback.frame)
      ? game.howToMove(playback.frame, board)
      : undefined;
  const tell = (action: BareAction) => () => channel.send(...([action] as Action));
  const primary = primaryAction(view, playback, tell);
  const back = board.frames.slice(playback.index + 1).filter(({ opens }) => opens).length;
  const share = () => channel.send("share", { back });
  useEffect(() => void (remark?.tone === "share" && share()), [back]);
  const reviews = ahead ? [] : view.reviews;
  const isInLab = view.inLab;
  const isOnlyWatched = isWatched(view);
  return (
    <>
      <Header game={view.game} title={view.title ?? say.title} />
      <BoardLayout
        board={board}
        playback={playback}
        identity={`${view.seed}/${board.names.length}/${board.near}`}
        // On a phone the panel may be out of sight, and a refusal must not go unseen.
        caption={
          ahead ? undefined : remark && (remark.tone === "wrong" || game?.tall) ? remark.headline : prompt
        }
        ask={
          <>
            <p class={shared ? "fw-kicker fw-table-name" : "fw-kicker"}>
              {shared ? say.shared(shared.number, shared.version) : say.about(board.names.length, view.seed)}
            </p>
            <div aria-live="polite">
              <h2 tabIndex={-1} data-lead>
                {headline(view, playback)}
              </h2>
            </div>
          </>
        }
      >
        <div class="fw-feedback" aria-live="polite" ref={remarks}>
          {isOnlyWatched && <p class="fw-note fw-hint">{view.story}</p>}
          {!ahead && !remark && !prompt && view.status === "playing" && (
            <p class="fw-aside">{game?.howToMove(playback.frame, board)}</p>
          )}
          {!ahead && view.status === "handover" && <p class="fw-aside">{say.handToNote}</p>}
          {remark?.tone === "wrong" && (
            <p class="fw-note fw-wrong">
              <strong>{remark.headline}</strong>
              {remark.rule && <RuleLink game={view.game} rule={remark.rule} />}
            </p>
          )}
          {remark?.tone === "share" && <Share links={remark.links} />}
          {remark?.tone === "hint" && (
            // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
            <section class="fw-note fw-hint fw-advice" aria-label={say.hint} tabIndex={0}>
              <strong>{remark.body}</strong>
              <Chances aim={remark.aim} options={remark.options} />
              <small>{remark.assumes}</small>
            </section>
          )}
        </div>
        <div class="fw-actions">
          {view.status !== "over" && !shared && !isOnlyWatched && (
            <Button label={say.undo} icon="undo" off={!view.canUndo} onPress={tell("undo")} />
          )}
          {view.status === "playing" && view.canHint && !ahead && (
            <Button label={say.hint} icon="hint" onPress={tell("hint")} />
          )}
          {(view.status === "over" || isOnlyWatched) && !ahead && (
            <Button label={say.replay} icon="play" bare={reviews.length > 0} onPress={tell("replay")} />
          )}
          {primary && <Button look={reviews.length ? "plain" : "primary"} {...primary} />}
          {reviews.map((seat) => (
            <Button
              key={seat}
              label={reviews.length > 1 ? say.reviewFor(board.names[seat] ?? "") : say.review}
              look={reviews.length > 1 ? "plain" : "primary"}
              onPress={() => channel.send("review", { seat })}
            />
          ))}
        </div>
        {shared && (
          <p class="fw-aside">
            {say.seats(
              shared.players.flatMap((who, seat) =>
                seat === board.you ? [] : [[board.names[seat] ?? "", who]],
              ),
            )}
          </p>
        )}
        {game?.SidePanel && <game.SidePanel board={board} frame={playback.frame} />}
        <Log lines={view.log.slice(0, view.log.length - ahead)} />
        <div class="fw-tools" hidden={!!shared}>
          {view.inReview && <Button label={say.toReview} icon="back" onPress={tell("back")} />}
          {view.canLeave && !view.inReview && !(isOnlyWatched && !ahead) && (
            <Button label={isInLab ? say.toDesign : say.leave} icon="back" onPress={tell("leave")} />
          )}
          {view.status === "over"
            ? view.canUndo && <Button label={say.undo} look="quiet" onPress={tell("undo")} />
            : view.canSetUp && <Button label={say.newGame} look="quiet" onPress={tell("setup")} />}
          {!isOnlyWatched && (
            <Button
              label={restarting ? say.reallyRestart : say.restart}
              look={restarting ? "plain" : "quiet"}
              onPress={restarting ? tell("restart") : () => setRestarting(true)}
            />
          )}
          <Button label={say.save} look="quiet" onPress={tell("save")} />
          {channel.ownsAddress && <Button label={shareWords.button} look="quiet" onPress={share} />}
          {view.canSetUp && !isInLab && <OpenButton label={say.open} look="quiet" />}
        </div>
      </BoardLayout>
    </>
  );
}

/** Whether it is one of the lab's games between bots. */
const isWatched = (view: TableView) => view.story !== null;

const actorName = ({ board, actor }: TableView) => board.names[actor ?? 0] ?? "";

function headline(view: TableView, { index, last, waitsForPress, playing }: Playback): string {
  if (waitsForPress) return boards[view.game]?.pressPrompt?.title ?? say.watching;
  if (index < last) return playing ? say.watching : say.lookingBack;
  if (view.result) return view.result;
  if (isWatched(view)) return say.moment;
  if (view.status === "handover") return say.handTo(actorName(view));
  return view.actor === view.board.you ? say.yourTurn : say.turnOf(actorName(view));
}

function primaryAction(
  view: TableView,
  playback: Playback,
  tell: (action: BareAction) => () => void,
): ButtonProps | null {
  const prompt = playback.waitsForPress && boards[view.game]?.pressPrompt;
  if (prompt) return { label: prompt.goOn, onPress: playback.toggle };
  if (playback.index < playback.last) {
    return {
      label: say.skip,
      look: playback.waitsForPress ? "plain" : "primary",
      onPress: () => playback.seek(playback.last),
    };
  }
  if (isWatched(view)) return { label: say.toDesign, onPress: tell("leave") };
  if (view.status === "handover") return { label: say.reveal(actorName(view)), onPress: tell("reveal") };
  if (view.status === "bots" && !view.shared) return { label: say.resume, onPress: tell("resume") };
  if (view.status === "over" && view.canSetUp) return { label: say.playAgain, onPress: tell("setup") };
  return null;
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

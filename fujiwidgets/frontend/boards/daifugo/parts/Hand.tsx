import { useEffect, useState } from "preact/hooks";
import { useShell } from "../../../context";
import { Button } from "../../../parts/controls/buttons";
import { Actions } from "../../../parts/layout/slots";
import type { MoveDescription } from "../../../wire";
import { handLabel } from "../../labels";
import { PickTarget } from "../../PickTarget";
import type { BoardProps } from "../../types";
import { boardWords } from "../../words";
import type { Scene } from "../wire";
import { daifugoWords } from "../words";
import { Card, cardName } from "./Card";

const say = daifugoWords;

/** The cards that a move's text names. */
const codesIn = (move: string) => move.split(" ").map((word) => word.split("=")[0]);

export function Hand(props: BoardProps) {
  const { board, frame, picking, onMove } = props;
  const { hand, seats } = frame.scene as Scene;
  // A hint selects the cards of its move.
  const suggested = hand
    .map(({ code }) => code)
    .filter((code) => codesIn(board.suggested ?? "").includes(code));
  const turn = `${board.playbackId}/${board.suggested}`;
  const [kept, setKept] = useState({ turn: "", codes: [] as string[] });
  const chosen = !onMove ? [] : kept.turn === turn ? kept.codes : suggested;
  const toggle = (code: string) => {
    const codes = chosen.includes(code) ? chosen.filter((other) => other !== code) : [...chosen, code];
    setKept({ turn, codes });
  };
  const usable = new Set(board.moves.flatMap(codesIn));
  const hidden = hand.length ? 0 : (seats[board.near]?.holds ?? 0);

  return (
    <>
      <fieldset
        class="fw-spread"
        aria-label={handLabel(board, hidden > 0)}
        style={{ "--held": hand.length || hidden }}
        onKeyDown={moveAlong}
      >
        {hand.map(({ code, id }) => (
          <span
            key={code}
            data-raised={chosen.includes(code) || picking?.picked.includes(id) || undefined}
            data-idle={(onMove && board.guided && !usable.has(code)) || undefined}
          >
            <Card code={code} data-piece={code} data-lit={board.lit?.includes(id) || undefined} />
            {picking?.labels.has(id) ? (
              <PickTarget id={id} picking={picking} />
            ) : (
              <button
                type="button"
                aria-label={cardName(code)}
                aria-pressed={chosen.includes(code)}
                aria-disabled={!onMove || undefined}
                tabIndex={board.moves.length ? 0 : -1}
                onClick={() => onMove && toggle(code)}
              />
            )}
          </span>
        ))}
        {Array.from({ length: hidden }, (_, place) => (
          <span key={place}>
            <Card />
          </span>
        ))}
      </fieldset>
      {onMove && <Moves {...props} chosen={chosen} />}
    </>
  );
}

/** Moves the focus along the hand with the arrow keys, and down to the Play button. */
function moveAlong(event: KeyboardEvent): void {
  const holder = (event.target as HTMLElement).parentElement;
  const next = { ArrowLeft: holder?.previousElementSibling, ArrowRight: holder?.nextElementSibling }[
    event.key
  ];
  next?.querySelector("button")?.focus();
  if (event.key !== "ArrowDown") return;
  event.preventDefault();
  holder?.closest(".fw-stage")?.querySelector<HTMLElement>(".fw-board-actions > :last-child")?.focus();
}

function Moves({ board, frame, onMove, chosen }: BoardProps & { chosen: string[] }) {
  const { channel } = useShell();
  const { giving, gifts } = frame.scene as Scene;
  const text = chosen.join(" ");
  const asked = frame.effects?.owed;
  const [described, setDescribed] = useState<MoveDescription & { text: string }>();
  useEffect(() => {
    if (text && !giving && !asked)
      channel.describe(board.game, text).then((found) => setDescribed({ ...found, text }));
  }, [text]);

  if (asked) {
    return (
      <Actions>
        <Button
          label={boardWords.settle[asked.verb]}
          look="primary"
          off={chosen.length !== asked.count}
          onPress={() => onMove?.(`${asked.verb} ${text}`)}
        />
      </Actions>
    );
  }
  const owed = gifts.find(({ cards }) => cards?.length === 0);
  if (giving && owed) {
    return (
      <Actions>
        <Button
          label={say.give(owed.count)}
          look="primary"
          off={!text}
          onPress={() => onMove?.(`give ${text}`)}
        />
      </Actions>
    );
  }
  const known = described?.text === text ? described : undefined;
  const stuck = board.guided && board.moves.length === 1 && board.moves[0] === "pass";
  const passing = !text && (stuck || board.suggested === "pass");
  return (
    <>
      <p class="fw-picked-play" aria-live="polite" translate={described?.text.includes(" ")}>
        {text && !known?.choices.length && described?.label}
      </p>
      <Actions>
        <Button label={say.pass} look={passing ? "primary" : "plain"} onPress={() => onMove?.("pass")} />
        {known?.choices.length ? (
          known.choices.map(({ move, label }) => (
            <Button key={move} label={say.playWith(label)} look="primary" onPress={() => onMove?.(move)} />
          ))
        ) : (
          <Button label={say.play(chosen.length)} look="primary" off={!text} onPress={() => onMove?.(text)} />
        )}
      </Actions>
    </>
  );
}

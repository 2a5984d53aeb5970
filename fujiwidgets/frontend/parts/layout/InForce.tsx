import { boards } from "../../boards";
import { useShell } from "../../context";
import type { BoardView, Frame } from "../../wire";
import { Icon } from "../controls/Icon";
import { inForceWords } from "./words";

const say = inForceWords;

/** The strip above a board: its house rules, with the one that has just applied lit, and the way turns go. */
export function InForce({ board, frame }: { board: BoardView; frame: Frame }) {
  const { showRules } = useShell();
  const { house } = board.rules;
  if (!house.length) return null;
  const direction = frame.effects?.direction;
  const applied = board.conceal ? undefined : house.find(({ id }) => id === frame.rule);
  return (
    <div class="fw-house-rules">
      <button type="button" onClick={() => showRules(board.game, applied?.id)}>
        <Icon name="book" />
        <span>
          <b>{say.count(house.length)}</b>{" "}
          {house.map((rule) => (
            <span key={rule.id} data-applied={rule === applied || undefined}>
              {rule.label}
            </span>
          ))}
        </span>
      </button>
      {direction && (
        <span class="fw-direction" key={direction} data-reversed={direction < 0 || undefined}>
          <Icon name={boards[board.game]?.directionIcon ?? "again"} />
          {direction < 0 ? say.reversed : say.usual}
        </span>
      )}
    </div>
  );
}

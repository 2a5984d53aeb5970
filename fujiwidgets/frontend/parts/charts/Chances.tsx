import type { RatedMove } from "../../wire";
import { coachWords } from "./words";

interface Props {
  aim: string;
  options: RatedMove[];
  tags?: string[];
  /** The place of the move whose reason matters most. */
  stressed?: number;
}

/** Some moves, each with its estimated chance and its reason. */
export function Chances({ aim, options, tags, stressed }: Props) {
  return (
    <div class="fw-chances">
      <p>{aim}</p>
      <ol>
        {options.map(({ move, name, chance, reason }, place) => (
          <li
            key={move}
            data-stressed={place === stressed || undefined}
            data-unrated={chance === null || undefined}
            style={{ "--filled": `${100 * (chance ?? 0)}%` }}
          >
            <b data-read>
              {tags && <small>{tags[place]}</small>}
              {name}
            </b>
            <b>{chance !== null && coachWords.chance(chance)}</b>
            <span data-read>{reason}</span>
          </li>
        ))}
      </ol>
    </div>
  );
}

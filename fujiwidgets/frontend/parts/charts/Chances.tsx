import type { RatedMove } from "../../wire";
import { coachWords } from "./words";

/** Some moves, each with its estimated chance and its reason. */
export function Chances({ aim, options, tags }: { aim: string; options: RatedMove[]; tags?: string[] }) {
  return (
    <div class="fw-chances">
      <p>{aim}</p>
      <ol>
        {options.map(({ move, name, chance, reason }, place) => (
          <li
            key={move}
            data-unrated={chance === null || undefined}
            style={{ "--filled": `${100 * (chance ?? 0)}%` }}
          >
            <b>
              {tags && <small>{tags[place]}</small>}
              {name}
            </b>
            <b>{chance !== null && coachWords.chance(chance)}</b>
            <span>{reason}</span>
          </li>
        ))}
      </ol>
    </div>
  );
}

import type { BoardView, Frame } from "../../wire";
import { Name } from "../Name";
import type { Scene } from "./wire";
import { daifugoWords } from "./words";

const say = daifugoWords;

/** Beside the board: the score. */
export function SidePanel({ board, frame }: { board: BoardView; frame: Frame }) {
  const { seats, deal, deals, scored } = frame.scene as Scene;
  if (deals === 1) return null;
  const rows = seats[0]?.points.length ?? 0;
  return (
    <table class="fw-score-sheet" aria-label={say.sheet}>
      <thead>
        <tr>
          <th scope="col">{say.dealOf(deal, deals)}</th>
          {seats.map((_, seat) => (
            <th scope="col" key={seat}>
              <Name board={board} seat={seat} />
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {Array.from({ length: rows }, (_, row) => (
          <tr key={row}>
            <th scope="row">{say.results(scored - rows + row + 1)}</th>
            {seats.map(({ points }, seat) => (
              <td key={seat}>{points[row]}</td>
            ))}
          </tr>
        ))}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row">{say.total}</th>
          {seats.map(({ score }, seat) => (
            <td key={seat}>{score}</td>
          ))}
        </tr>
      </tfoot>
    </table>
  );
}

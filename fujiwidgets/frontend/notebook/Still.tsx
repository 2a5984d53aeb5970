import { SampleChart } from "../parts/charts/sample";
import { ScoredRow, SymbolSign } from "../parts/dice/dice";
import { Question } from "../parts/layout/Question";
import { StaticBoard } from "../parts/layout/StaticBoard";
import type { StillView } from "../wire";

/** What a widget shows while Python cannot answer. */
export function Still({ view }: { view: StillView }) {
  const { title, place, say, lists, board, dice, sample } = view;
  return (
    <section class="fw-still-page" aria-label={title} data-wide={!view.isStep || undefined}>
      <div class="fw-ask">
        {say.length ? <Question kicker={[title, place]} sentences={say} /> : <h2>{title}</h2>}
        {lists.map(({ title, items }) => (
          <div key={title}>
            {title && <h3>{title}</h3>}
            <ol>
              {items.map((item, at) => (
                <li key={at}>{item}</li>
              ))}
            </ol>
          </div>
        ))}
      </div>
      {board && <StaticBoard board={board} />}
      {dice && sample && (
        <div class="fw-board fw-still-dice">
          <SymbolSign symbol={dice.symbol} />
          {dice.rows.map((row) => (
            <ScoredRow key={row.owner} row={row} />
          ))}
          <SampleChart sample={sample} />
        </div>
      )}
    </section>
  );
}

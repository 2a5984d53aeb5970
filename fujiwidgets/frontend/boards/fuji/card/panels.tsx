// Fuji's rule card. A test plays the examples on the engine.

import type { ComponentChildren } from "preact";
import { Icon } from "../../../parts/controls/Icon";
import { Dice, ScoredRow, Sum, SymbolSign } from "../../../parts/dice/dice";
import { type Panel, Pieces, Then } from "../../../parts/rules/pictures";
import examples from "./examples.json";
import { Spot } from "./Spot";
import { cardText, labels } from "./words";

function Grid({ rows }: { rows: string[] }) {
  return (
    <div class="fw-spots">
      {[...rows.join("")].map((sign, place) => (
        <Spot key={place} ground={sign === "V" ? "lava" : "land"} />
      ))}
    </div>
  );
}

function Chart({ rows }: { rows: [string, ...ComponentChildren[]][] }) {
  return (
    <table>
      <tbody>
        {rows.map(([head, ...cells]) => (
          <tr key={head}>
            <th>{head}</th>
            {cells.map((cell, place) => (
              <td key={place}>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

const Hearts = ({ count }: { count: number }) => (
  <b class="fw-hearts">
    <Icon name="heart" />
    {count}
  </b>
);

export function card(): Panel[] {
  const { symbol, rows, stamina, rerolls, costs, lava } = examples;
  const { dice = [], worths = [] } = rows[0] ?? {};
  const sign = <SymbolSign symbol={symbol} />;
  return [
    {
      ...cardText.goal,
      picture: (
        <>
          <Pieces>
            <Spot ground="lava" />
            <Spot ground="land" seats={[0, 1]} />
          </Pieces>
          <Then />
          <Spot ground="village" />
        </>
      ),
    },
    {
      ...cardText.setUp,
      picture: (
        <>
          <Pieces label={labels.stamina}>
            <Hearts count={stamina} />
          </Pieces>
          <Pieces label={labels.dice}>
            <Dice dice={dice} />
          </Pieces>
        </>
      ),
    },
    {
      ...cardText.plan,
      picture: (
        <Pieces label={labels.reach}>
          <Spot ground="land" seats={[0]} />
          {[1, 2, 3].map((step) => (
            <Spot key={step} ground="land">
              {step}
            </Spot>
          ))}
        </Pieces>
      ),
    },
    {
      ...cardText.reroll,
      picture: (
        <Chart
          rows={[
            [labels.steps, ...rerolls.map(({ steps }) => labels.span(steps))],
            [labels.rerolls, ...rerolls.map((it) => it.rerolls)],
          ]}
        />
      ),
    },
    {
      ...cardText.total,
      picture: (
        <>
          <Dice dice={dice} worths={worths} />
          <Pieces>
            {sign}
            <Sum worths={worths} />
          </Pieces>
        </>
      ),
    },
    {
      ...cardText.compare,
      picture: (
        <div>
          {rows.map((row, place) => (
            <ScoredRow key={place} row={{ ...row, owner: labels.owners[place] ?? "" }} />
          ))}
        </div>
      ),
    },
    {
      ...cardText.stamina,
      picture: (
        <Chart
          rows={[
            [labels.lead, ...costs.map(({ leads }) => labels.leads(leads))],
            [labels.cost, ...costs.map(({ cost }) => <Hearts key={cost} count={cost} />)],
          ]}
        />
      ),
    },
    {
      ...cardText.lava,
      picture: (
        <>
          <Grid rows={lava.before} />
          <Then />
          <Grid rows={lava.after} />
        </>
      ),
    },
    {
      ...cardText.end,
      picture: (
        <>
          <Pieces label={labels.wins} works>
            <Spot ground="village" seats={[0, 1]} />
          </Pieces>
          <Pieces label={labels.loses} works={false}>
            <Spot ground="lava" seats={[1]} />
            <Hearts count={0} />
          </Pieces>
        </>
      ),
    },
  ];
}

// Dai Fugō's rule card. A test plays the examples on the engine.

import { NoCards, type Panel, Pieces, Then } from "../../../parts/rules/pictures";
import { Card } from "../parts/Card";
import examples from "./examples.json";
import { cardText, labels } from "./words";

function Cards({ of, label, works }: { of: string[]; label?: string; works?: boolean }) {
  return (
    <Pieces label={label} works={works}>
      {of.map((code) => (
        <Card key={code} code={code} />
      ))}
    </Pieces>
  );
}

export function card(): Panel[] {
  const { hand, ladder, leads, follow, joker, exchange } = examples;
  return [
    {
      ...cardText.goal,
      picture: (
        <>
          <Cards of={hand.slice(3)} />
          <Then />
          <Cards of={hand.slice(5)} />
          <Then />
          <NoCards />
        </>
      ),
    },
    { ...cardText.setUp, picture: <Cards of={hand} label={labels.hand} /> },
    {
      ...cardText.rank,
      picture: (
        <>
          <Cards of={ladder.slice(0, 2)} label={labels.low} />
          <Then />
          <Cards of={ladder.slice(2)} label={labels.high} />
        </>
      ),
    },
    {
      ...cardText.lead,
      picture: (
        <>
          <Cards of={leads.single} label={labels.single} />
          <Cards of={leads.set} label={labels.set} />
          <Cards of={leads.run} label={labels.run} />
        </>
      ),
    },
    {
      ...cardText.follow,
      picture: (
        <>
          <Cards of={follow.led} label={labels.led} />
          <Cards of={follow.beats} label={labels.beats} works />
          <Cards of={follow.fails} label={labels.fails} works={false} />
        </>
      ),
    },
    {
      ...cardText.trick,
      picture: (
        <>
          <Cards of={follow.beats} label={labels.last} works />
          <Then />
          <Pieces label={labels.others}>
            <q>{labels.pass}</q>
            <q>{labels.pass}</q>
          </Pieces>
        </>
      ),
    },
    {
      ...cardText.joker,
      picture: (
        <>
          <Cards of={joker.set} label={labels.set} />
          <Cards of={joker.run} label={labels.run} />
        </>
      ),
    },
    {
      ...cardText.end,
      picture: (
        <>
          <Pieces label={labels.first} works>
            <NoCards />
          </Pieces>
          <Cards of={hand.slice(0, 2)} label={labels.left} works={false} />
        </>
      ),
    },
    {
      ...cardText.exchange,
      picture: (
        <>
          <Cards of={exchange.up} label={labels.up} />
          <Then />
          <Cards of={exchange.down} label={labels.down} />
        </>
      ),
    },
  ];
}

// Fuji Flush's rule card. A test plays the examples on the engine.

import { NoCards, type Panel, Pieces, Then } from "../../../parts/rules/pictures";
import { Card } from "../parts/Card";
import examples from "./examples.json";
import { cardText, labels } from "./words";

const cards = (...values: number[]) => values.map((value, place) => <Card key={place} value={value} />);
const Back = () => <span class="fw-card fw-back" />;

function Play({
  played,
  flushed,
  stays,
  worth,
}: Record<"played" | "flushed" | "stays", number[]> & { worth?: number }) {
  return (
    <>
      <Pieces label={worth ? labels.joined(worth) : labels.played}>{cards(...played)}</Pieces>
      <Then />
      {flushed.length > 0 && (
        <Pieces label={labels.flushed} works={false}>
          {cards(...flushed)}
        </Pieces>
      )}
      {stays.length > 0 && (
        <Pieces label={labels.stays} works>
          {cards(...stays)}
        </Pieces>
      )}
    </>
  );
}

export function card(): Panel[] {
  const { hand, beat, low, join, push } = examples;
  const none = <NoCards />;
  return [
    {
      ...cardText.goal,
      picture: (
        <>
          <Pieces>{cards(...hand.slice(3))}</Pieces>
          <Then />
          <Pieces>{cards(...hand.slice(5))}</Pieces>
          <Then />
          <Pieces>{none}</Pieces>
        </>
      ),
    },
    { ...cardText.setUp, picture: <Pieces label={labels.hand}>{cards(...hand)}</Pieces> },
    {
      ...cardText.turn,
      picture: (
        <>
          <Pieces label={labels.hand}>
            <Back />
            <Back />
          </Pieces>
          <Then />
          <Pieces label={labels.front}>{cards(...beat.played)}</Pieces>
        </>
      ),
    },
    { ...cardText.beat, picture: <Play {...beat} /> },
    {
      ...cardText.draw,
      picture: (
        <>
          <Pieces label={labels.flushed} works={false}>
            {cards(...beat.flushed)}
          </Pieces>
          <Then />
          <Pieces label={labels.draw}>
            <Back />
          </Pieces>
        </>
      ),
    },
    { ...cardText.low, picture: <Play {...low} /> },
    { ...cardText.join, picture: <Play {...join} /> },
    {
      ...cardText.push,
      picture: (
        <>
          <Pieces label={labels.still}>{cards(push)}</Pieces>
          <Then />
          <Pieces label={labels.gone} works>
            {none}
          </Pieces>
        </>
      ),
    },
    {
      ...cardText.end,
      picture: (
        <>
          <Pieces label={labels.hand}>{none}</Pieces>
          <Pieces label={labels.front}>{none}</Pieces>
        </>
      ),
    },
  ];
}

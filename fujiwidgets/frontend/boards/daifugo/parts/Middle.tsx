import { Icon } from "../../../parts/controls/Icon";
import type { BoardView } from "../../../wire";
import { words } from "../../../words";
import { nameOf } from "../../labels";
import { Name } from "../../Name";
import { Shed } from "../../Shed";
import type { BoardProps } from "../../types";
import type { Scene } from "../wire";
import { daifugoWords } from "../words";
import { Card, cardName, Suit } from "./Card";

const say = daifugoWords;
const CARDS_SHOWN = 9;
const PLAYS_SHOWN = 4;

type Part = { scene: Scene; board: BoardView };

/** The centre of the table: the trick, the exchange or a deal's results, above the order of the ranks. */
export function Middle(props: BoardProps) {
  const { board, frame } = props;
  const scene = frame.scene as Scene;
  const isMatchOver = frame.winners.length > 0 && scene.deals !== 1;
  const Centre = isMatchOver ? Totals : scene.over ? Results : scene.gifts.length ? Exchange : Trick;
  return (
    <div class="fw-centre">
      <span class="fw-spent" data-spot="spent" />
      <Centre scene={scene} board={board} />
      {Centre === Trick && <RankOrder scene={scene} board={board} />}
      <Shed
        {...props}
        spot={(seat) => (seat === null ? "spent" : `seat-${seat}`)}
        card={(code, motion) => <Card code={code ?? undefined} {...motion} />}
      />
    </div>
  );
}

function Trick({ scene, board }: Part) {
  const size = scene.trick[0]?.cards.length ?? 1;
  const shown = scene.trick.slice(-Math.min(PLAYS_SHOWN, Math.max(1, Math.floor(CARDS_SHOWN / size))));
  if (!shown.length) return <p class="fw-climb fw-no-trick">{say.emptyTrick}</p>;
  return (
    <ol class="fw-climb" aria-label={say.trick}>
      {shown.map(({ seat, cards, label }, step) => (
        <li key={cards[0]?.code} style={{ "--behind": shown.length - 1 - step, "--size": size }}>
          <span class="fw-unseen">
            {say.playedBy(
              nameOf(board, seat),
              cards.map(({ code }) => cardName(code)),
            )}
          </span>
          <span class="fw-cards">
            {cards.map(({ code, id }) => (
              <Card
                key={code}
                code={code}
                data-piece={code}
                data-from={`seat-${seat}`}
                data-to="spent"
                data-lit={board.lit?.includes(id) || undefined}
              />
            ))}
          </span>
          <small aria-hidden="true">
            <Name board={board} seat={seat} />
          </small>
          {step === shown.length - 1 && size > 1 && <span class="fw-called">{label}</span>}
        </li>
      ))}
    </ol>
  );
}

function RankOrder({ scene, board }: Part) {
  const top = scene.trick.at(-1)?.ranks ?? [];
  return (
    <div class="fw-order">
      <p class="fw-in-force">
        {scene.reversed && !board.conceal && <b>{say.reversed}</b>}
        {scene.lock && !board.conceal && (
          <b>
            {say.locked}
            {[...scene.lock].map((suit) => (
              <span key={suit} role="img" aria-label={say.suits[suit]}>
                <Suit suit={suit} />
              </span>
            ))}
          </b>
        )}
      </p>
      {/* Hidden during a question, which it would answer. */}
      <p
        class="fw-ladder"
        translate={false}
        role="img"
        aria-label={say.ladder(scene.ladder)}
        data-hidden={board.conceal || undefined}
      >
        {scene.ladder.map((rank) => (
          <span key={rank} data-piece={`rank-${rank}`} data-top={top.includes(rank) || undefined}>
            {rank}
          </span>
        ))}
      </p>
    </div>
  );
}

function Exchange({ scene, board }: Part) {
  return (
    <div class="fw-placard">
      <b>{say.exchange}</b>
      <ol class="fw-gifts">
        {scene.gifts.map(({ giver, taker, count, cards }) => (
          <li key={giver}>
            <span role="img" aria-label={say.gift(nameOf(board, giver), nameOf(board, taker))}>
              <Name board={board} seat={giver} /> <Icon name="arrow" /> <Name board={board} seat={taker} />
            </span>
            {cards?.length === 0 ? (
              <small>{say.choosing}</small>
            ) : (
              <span
                class="fw-cards"
                role="img"
                aria-label={cards?.map(cardName).join(", ") ?? words.cards(count)}
              >
                {Array.from({ length: count }, (_, place) => (
                  <Card
                    key={place}
                    code={cards?.[place]}
                    data-piece={`gift-${giver}-${place}`}
                    data-from={`seat-${giver}`}
                  />
                ))}
              </span>
            )}
          </li>
        ))}
      </ol>
    </div>
  );
}

const signed = (points: number) => (points > 0 ? `+${points}` : points ? `−${-points}` : "");

function Results({ scene, board }: Part) {
  const ranked = [...scene.seats.entries()].sort(
    ([, one], [, other]) => (one.place ?? 0) - (other.place ?? 0),
  );
  return (
    <div class="fw-placard">
      <b>{say.dealOf(scene.deal, scene.deals)}</b>
      <ol class="fw-results">
        {ranked.map(([seat, { title, points }], place) => (
          <li key={seat}>
            <small>{say.places[place]}</small>
            <b>
              <Name board={board} seat={seat} />
            </b>
            <em>{title}</em>
            <b>{signed(points.at(-1) ?? 0)}</b>
          </li>
        ))}
      </ol>
    </div>
  );
}

/** The end of a match. Each seat still shows its place in the last deal. */
function Totals({ scene, board }: Part) {
  const ranked = [...scene.seats.entries()].sort(([, one], [, other]) => other.score - one.score);
  const top = ranked[0]?.[1].score;
  return (
    <div class="fw-placard">
      <b>{say.pointsInAll}</b>
      <ol class="fw-results">
        {ranked.map(([seat, { score, points }]) => (
          <li key={seat}>
            <em>{score === top && <Icon name="star" />}</em>
            <b>
              <Name board={board} seat={seat} />
            </b>
            <small>{points.length === scene.scored && `${points.join(" + ")} =`}</small>
            <b>{score}</b>
          </li>
        ))}
      </ol>
    </div>
  );
}

// The board of a question about dice: one tile, and the dice that are counted on it.

import { Sum } from "../../../parts/dice/dice";
import type { BoardView } from "../../../wire";
import { nameOf } from "../../labels";
import { Avatar } from "../art/Avatar";
import { Location } from "../map/Location";
import type { Scene } from "../wire";
import { fujiWords } from "../words";
import { Hand } from "./Hand";
import type { Props } from "./props";
import { StaminaGuide } from "./StaminaGuide";
import { Team } from "./Team";
import { memberAt, sceneAt, tileAt } from "./tiles";

const say = fujiWords;

export const isAboutCost = ({ topic }: BoardView) =>
  topic?.rule === "fuji.stamina" || topic?.rule === "fuji.injury";

/** Whether a question can be answered without the map. A cost cannot, if lava may cut the route. */
export function isScoring(board: BoardView): boolean {
  if (!isAboutCost(board)) return board.topic?.rule === "fuji.total" || board.topic?.rule === "fuji.compare";
  const { markers, team } = sceneAt(board, 0);
  return !markers.length && !board.rules.house.length && team.every(({ route }) => route.length);
}

export function Scoring(props: Props) {
  const { scene, board } = props;
  const about = board.topic?.seat ?? board.near;
  const mover = isAboutCost(board) ? about : board.near;
  // The move that chooses the tile may not have been shown yet.
  const { destination } = memberAt(sceneAt(board, -1), mover);
  const tile = tileAt(scene, destination);
  const comparison = scene.comparisons[mover];
  const isWorkedOut = !board.asking || board.conceal === false;
  const isOneHand = board.topic?.rule === "fuji.total";
  const worths = !board.asking && scene.own?.worths.length ? scene.own.worths : undefined;
  const stays = memberAt(sceneAt(board, 0), mover).at === destination;
  // Only the tile's own print bears on the question, with the one player who is counted there.
  const bare: Scene = {
    ...scene,
    nextLava: [],
    tokens: [],
    markers: [],
    signals: [],
    team: scene.team.map((member, seat) => ({
      ...member,
      at: seat === mover && stays ? member.at : "",
      destination: seat === mover && !stays ? destination : null,
      result: null,
    })),
  };
  return (
    <div class="fw-scoring">
      <div class="fw-subject">
        {tile && (
          <figure>
            <Location {...props} scene={bare} tile={tile} picking={undefined} />
            <figcaption>{say.tileOf(mover === board.you ? null : nameOf(board, mover), stays)}</figcaption>
          </figure>
        )}
        {board.topic?.rule === "fuji.compare" && scene.team.length > 3 && <Seating {...props} />}
      </div>
      <div class="fw-counting">
        {isOneHand && about === board.near ? (
          <>
            <Hand {...props} worths={worths} />
            <OwnSum {...props} worths={worths} />
          </>
        ) : (
          <Team
            {...props}
            counted={isWorkedOut ? comparison : undefined}
            seats={
              isOneHand
                ? [about]
                : isAboutCost(board)
                  ? comparison?.scores.map(({ seat }) => seat)
                  : undefined
            }
            hidesStamina={!isAboutCost(board)}
          />
        )}
        {isAboutCost(board) && <StaminaGuide scene={scene} seat={board.asking ? null : mover} />}
      </div>
    </div>
  );
}

function OwnSum({ scene, board, worths }: Props & { worths?: number[] }) {
  const { bonus } = memberAt(scene, board.near);
  return <p>{worths ? <Sum worths={worths} bonus={bonus} /> : bonus > 0 && <b>{say.bonus(bonus)}</b>}</p>;
}

/** Who sits beside whom, with the viewer at the bottom. */
export function Seating({ scene, board }: Props) {
  const seats = scene.team.map((_, step) => (board.near + step) % scene.team.length);
  return (
    <div class="fw-seating" role="img" aria-label={say.seating(seats.map((seat) => nameOf(board, seat)))}>
      {seats.map((seat) => (
        <span key={seat} translate={seat === board.you}>
          <Avatar seat={seat} skill={memberAt(scene, seat).skill} />
          {nameOf(board, seat)}
        </span>
      ))}
    </div>
  );
}

import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { BoardProps, Seat } from "../types";
import { Controls } from "./choices/Controls";
import { useDraft } from "./choices/draft";
import { useLook } from "./choices/look";
import { Pictures } from "./choices/Pictures";
import { MapKey, worthsInView } from "./choices/TileDetail";
import { MapView } from "./map/MapView";
import { Cards, Hand } from "./parts/Hand";
import { PlayerDialog } from "./parts/PlayerDialog";
import type { Props } from "./parts/props";
import { ResultButtons, Results } from "./parts/Results";
import { isAboutCost, isScoring, Scoring } from "./parts/Scoring";
import { StaminaGuide } from "./parts/StaminaGuide";
import { Team } from "./parts/Team";
import { sceneAt } from "./parts/tiles";
import type { Scene } from "./wire";

export function Board(given: BoardProps) {
  const { board, frame, onMove } = given;
  const scene = frame.scene as Scene;
  const draft = useDraft(board, ["reroll", "aside", "lend"]);
  const look = useLook(scene, board);
  const props: Props = { ...given, scene, draft, look, moves: onMove ? board.moves : [] };
  return isScoring(board) ? <Scoring {...props} /> : <Expedition {...props} />;
}

function Expedition(props: Props) {
  const { scene, board, moves, playback } = props;
  const root = useRef<HTMLDivElement>(null);
  useChoiceFocus(root, moves.length > 0 ? `${scene.round}/${scene.phase}` : null);
  const [opened, open] = useState<Seat>();
  const moment = `${board.playbackId}/${playback?.index}`;
  const [flippedAt, flipAt] = useState<string>();
  const flip = () => flipAt(flippedAt === moment ? undefined : moment);

  const isHurt = moves.length > 0 && scene.demand?.verb === "injury";
  const hasMoved = scene.team.some(({ result }) => result);
  const hasCard = Boolean(
    board.guided && playback && hasMoved && (scene.closesRound || scene.over || isHurt),
  );
  // The end of the game belongs to the map, with the card a press away. Otherwise it is the other way round.
  const showsCard = hasCard && scene.over === (flippedAt === moment);
  const isChoosing = isHurt || (moves.length > 0 && scene.phase === "setup");
  const mover = scene.mover ?? (board.asking && board.conceal === false ? board.topic?.seat : undefined);
  // While a table plays on by itself the map keeps its size, and the dice wait for the card.
  const isPassing = board.guided && scene.phase === "move" && !moves.length && (playback?.playing || hasCard);
  // Where no marker can be set off, no roll changes what the lava covers.
  const isAboutLava = board.topic?.rule === "fuji.lava";
  const hidesDice =
    isPassing || (isAboutLava && !sceneAt(board, 0).markers.length && !board.rules.house.length);
  const team = hidesDice ? scene.team.map((member) => ({ ...member, dice: null })) : scene.team;
  const counted = hidesDice ? undefined : scene.comparisons[mover ?? -1];
  const hasHand = scene.phase !== "setup" && (scene.phase !== "move" || (isPassing && !showsCard));
  return (
    <div class="fw-fuji" data-card={showsCard || undefined} ref={root}>
      {showsCard ? (
        <Results key={scene.round} {...props} onSeeMap={flip} />
      ) : (
        <div class="fw-party">
          <Team {...props} scene={{ ...scene, team }} counted={counted} onOpen={open} />
          {(isAboutCost(board) || (counted && !isAboutLava)) && (
            <StaminaGuide scene={scene} seat={scene.mover} />
          )}
        </div>
      )}
      <MapView {...props} />
      <div class="fw-tray">
        {isChoosing && <Pictures key={board.playbackId} {...props} />}
        {hasHand && <Hand {...props} worths={worthsInView(props)} />}
        <Cards {...props} />
        {!playback && <MapKey {...props} />}
      </div>
      {!isChoosing && <Controls {...props} />}
      {board.guided && hasMoved && !isChoosing && (
        <ResultButtons {...props} card={hasCard ? { isShown: showsCard, flip } : undefined} />
      )}
      {opened !== undefined && <PlayerDialog {...props} seat={opened} onClose={() => open(undefined)} />}
    </div>
  );
}

/** When a phase begins, moves the keyboard focus to its first choice. */
function useChoiceFocus(root: RefObject<HTMLElement | null>, phase: string | null): void {
  const latest = useRef(phase);
  useLayoutEffect(() => {
    if (!phase || phase === latest.current) return;
    latest.current = phase;
    const first = (parts: string) => root.current?.querySelector<HTMLElement>(parts);
    const choice = first(".fw-die-button, .fw-gear") ?? first(".fw-location > [tabindex='0']");
    if (root.current?.closest(".fw-stage")?.querySelector(":focus-visible"))
      choice?.focus({ preventScroll: true });
  }, [phase]);
}

import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useMotion } from "../../parts/hooks/motion";
import type { BoardProps } from "../types";
import { ChoicePanel } from "./parts/ChoicePanel";
import { Controls } from "./parts/Controls";
import { useDraft } from "./parts/draft";
import { Hand } from "./parts/Hand";
import { MapView } from "./parts/MapView";
import { useOddsSwitch } from "./parts/odds";
import type { Props } from "./parts/props";
import { StaminaGuide } from "./parts/StaminaGuide";
import { Team } from "./parts/Team";
import { FIRST_PLACE } from "./parts/tiles";
import type { Scene } from "./wire";
import { fujiWords } from "./words";

const say = fujiWords;

export function Board(given: BoardProps) {
  const { board, frame, onMove } = given;
  const scene = frame.scene as Scene;
  const root = useRef<HTMLDivElement>(null);
  useMotion(root, [scene.team.map(({ at }) => at)], given.backward);
  const draft = useDraft(board, ["reroll", "aside", "lend"]);
  const props: Props = { ...given, scene, draft, moves: onMove ? board.moves : [] };

  const [wanted] = useOddsSwitch();
  // In a lesson the odds would be the answer, so they wait for a hint or for the end of the puzzle.
  const odds = board.guided ? wanted : Boolean(board.isSettled || (board.conceal === false && !board.asking));
  const choosing = props.moves.length > 0 && (scene.phase === "setup" || scene.demand?.verb === "injury");
  // On a phone, a lesson's question needs the room more than a row of hidden dice does.
  const silent =
    !board.guided &&
    !scene.signals.length &&
    scene.team.every(({ dice }, seat) => !dice || seat === board.near) &&
    !scene.neutral.length;
  const aboutTiles = [...(given.picking?.labels.keys() ?? [])].some((id) => id >= FIRST_PLACE);
  useChoiceFocus(root, props.moves.length > 0 ? `${scene.round}/${scene.phase}` : null);
  return (
    <div class="fw-fuji" ref={root}>
      <Phases scene={scene} erupting={frame.kind === "erupt"} />
      {choosing ? <ChoicePanel key={board.playbackId} {...props} /> : <MapView {...props} odds={odds} />}
      <div class="fw-party" data-silent={silent || aboutTiles || undefined}>
        <Team {...props} />
        {(board.guided || (scene.phase === "move" && (scene.turn || board.about !== undefined))) && (
          <StaminaGuide scene={scene} />
        )}
      </div>
      <div class="fw-tray">
        <Hand {...props} />
        {(board.guided || board.moves.length > 0) && <Controls {...props} />}
      </div>
    </div>
  );
}

/** When a phase begins, moves the keyboard focus to its first choice. */
function useChoiceFocus(root: RefObject<HTMLElement | null>, phase: string | null): void {
  const latest = useRef(phase);
  useLayoutEffect(() => {
    if (!phase || phase === latest.current) return;
    latest.current = phase;
    const choice = root.current?.querySelector<HTMLElement>(".fw-tap[tabindex='0'], .fw-die-button");
    if (root.current?.querySelector(":focus-visible")) choice?.focus({ preventScroll: true });
  }, [phase]);
}

function Phases({ scene, erupting }: { scene: Scene; erupting: boolean }) {
  const now = erupting && !scene.turn && scene.phase === "move" ? "lava" : scene.phase;
  const phases = Object.entries(say.phases).filter(([phase]) => phase !== "equipment" || !scene.basic);
  return (
    <ol class="fw-phases" aria-label={say.round(scene.round)}>
      <li aria-hidden="true">{say.round(scene.round)}</li>
      {phases.map(([phase, title]) => (
        <li key={phase} aria-current={phase === now ? "step" : undefined}>
          {title}
        </li>
      ))}
    </ol>
  );
}

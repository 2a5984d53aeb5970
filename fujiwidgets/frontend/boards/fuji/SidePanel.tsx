import { SymbolSign } from "../../parts/dice/dice";
import type { BoardView, Frame } from "../../wire";
import { nameOf } from "../labels";
import { Pawn } from "./parts/art";
import { useGear } from "./parts/gear";
import { useOddsSwitch } from "./parts/odds";
import { symbolAt } from "./parts/tiles";
import type { Member, Scene } from "./wire";
import { fujiWords } from "./words";

const say = fujiWords;

/** The viewer's chance of winning the comparison, and everyone's skill, cards and injuries. */
export function SidePanel({ board, frame }: { board: BoardView; frame: Frame }) {
  const scene = frame.scene as Scene;
  const gear = useGear();
  const [odds] = useOddsSwitch();
  if (scene.basic && !(odds && scene.own?.odds)) return null;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <section class="fw-briefing" aria-label={say.team} tabIndex={0}>
      {odds && <WinChance scene={scene} />}
      {!scene.basic &&
        scene.team.map(({ skill, cards, injuries }, seat) => (
          <div key={seat} class="fw-kit">
            <Pawn seat={seat} name={nameOf(board, seat)} />
            <h3 class="fw-unseen">{nameOf(board, seat)}</h3>
            <ol>
              {[...(skill && !injuries.includes("amnesia") ? [skill] : []), ...injuries].map((name) => (
                <li key={name}>
                  <b>{gear(name).title}.</b> {gear(name).text}
                </li>
              ))}
              {cards.map(({ name, fresh, worn }) => (
                <li key={name} data-card>
                  <b>
                    {gear(name).title}
                    {(fresh || worn) && ` (${fresh ? say.fresh : say.worn})`}.
                  </b>{" "}
                  {gear(name).text}
                </li>
              ))}
            </ol>
          </div>
        ))}
    </section>
  );
}

function WinChance({ scene }: { scene: Scene }) {
  if (!scene.own?.odds) return null;
  const { chance, rerolls, toBeat, beaten, isUsual } = scene.own.odds;
  const { destination, bonus } = scene.team[scene.own.seat] as Member;
  const total = scene.own.worths.reduce((sum, worth) => sum + worth, bonus);
  return (
    <div class="fw-outlook">
      <h3>
        <SymbolSign symbol={symbolAt(scene, destination)} /> {say.destinationOdds(total, chance, rerolls)}
      </h3>
      <div aria-hidden="true" hidden={!toBeat.length}>
        {toBeat.map((height, theirs) => (
          <i
            key={theirs}
            data-beaten={beaten[theirs] || undefined}
            data-own={theirs === total ? total : undefined}
            style={{ "--height": `${100 * height}%` }}
          />
        ))}
      </div>
      {toBeat.length > 0 && <p class="fw-aside">{isUsual ? say.higher : say.toBeat}</p>}
    </div>
  );
}

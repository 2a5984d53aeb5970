// The chance to win the comparison on a tile, and what lies behind the figure.

import { useState } from "preact/hooks";
import { Button } from "../../../parts/controls/buttons";
import { Dialog } from "../../../parts/controls/Dialog";
import { useRemembered } from "../../../parts/hooks/remembered";
import { words } from "../../../words";
import type { Props } from "../parts/props";
import type { DestinationOdds } from "../wire";
import { fujiWords } from "../words";

const say = fujiWords;

export function Odds({ scene, board, look, total }: Props & { total: number }) {
  const [isWanted, setWanted] = useRemembered("fuji-odds", true);
  const [isOpen, setOpen] = useState(false);
  const own = look.isPlan ? scene.own?.odds : null;
  const odds = look.option ?? own;
  if (!odds) return null;
  const { chance, rerolls } = odds;
  const isShown = isWanted || !board.guided;
  // Beside Keep dice, a bare figure would read as the chance of the dice as they lie.
  const label = scene.phase === "reroll" && rerolls ? say.chanceWithRerolls : say.chance;
  return (
    <>
      <button type="button" class="fw-link fw-chance" onClick={() => setOpen(true)}>
        {isShown && chance !== null ? label(chance) : say.odds}
      </button>
      {isOpen && (
        <Dialog title={say.odds} onClose={() => setOpen(false)}>
          {(close) => (
            <>
              {isShown && <p>{chance === null ? say.unknownOdds : say.assumes(total, chance, rerolls)}</p>}
              {isShown && own && own.toBeat.length > 0 && <ToBeat odds={own} total={total} />}
              <div class="fw-actions">
                {board.guided && (
                  <Button
                    label={isWanted ? say.hideOdds : say.showOdds}
                    onPress={() => setWanted(!isWanted)}
                  />
                )}
                <Button label={words.close} look="primary" onPress={close} />
              </div>
            </>
          )}
        </Dialog>
      )}
    </>
  );
}

function ToBeat({ odds: { toBeat, beaten, isUsual }, total }: { odds: DestinationOdds; total: number }) {
  return (
    <div class="fw-outlook">
      <div aria-hidden="true">
        {toBeat.map((height, theirs) => (
          <i
            key={theirs}
            data-beaten={beaten[theirs] || undefined}
            data-own={theirs === total ? total : undefined}
            style={{ "--height": `${100 * height}%` }}
          />
        ))}
      </div>
      <p class="fw-aside">{isUsual ? say.higher : say.toBeat}</p>
    </div>
  );
}

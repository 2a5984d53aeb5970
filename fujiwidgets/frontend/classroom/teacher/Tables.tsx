// The Tables tab: dealing the class into games, and following them.

import { useState } from "preact/hooks";
import { useShell } from "../../context";
import { Button } from "../../parts/controls/buttons";
import { type Deal, DealChoices } from "./DealChoices";
import type { TabProps } from "./props";
import { Compared, Designs, TableCards, useChosenDesigns, WithoutSeat } from "./TableParts";
import { classTableWords, teacherWords } from "./words";

const say = classTableWords;

export function Tables({ view, nameOf }: TabProps) {
  const { channel } = useShell();
  const { tables = [], designs = [], setups = {} } = view;
  const [deal, setDeal] = useState<Deal>({ game: Object.keys(setups)[0] ?? "", players: 4, rules: [{}] });
  const [chosen, toggle] = useChosenDesigns(view);
  const isPlaying = view.activity === "play";
  return (
    <div class="fw-page">
      {tables.length > 0 && (
        <div class="fw-actions">
          {isPlaying && <Button label={teacherWords.release.play} onPress={() => channel.send("release")} />}
          {!isPlaying && tables.some(({ waiting }) => waiting.length) && (
            <Button label={say.rejoin} icon="cards" onPress={() => channel.send("rejoin")} />
          )}
          {!isPlaying && (
            <Button
              label={teacherWords.project}
              icon="screen"
              onPress={() => channel.send("project", { what: "results" })}
            />
          )}
        </div>
      )}
      <WithoutSeat view={view} nameOf={nameOf} />
      <Compared view={view} />
      {tables.length > 0 && <TableCards view={view} nameOf={nameOf} hasControls />}
      {!isPlaying && designs.length > 0 && (
        <div class="fw-sheet">
          <h2>{say.designs}</h2>
          <Designs designs={designs} nameOf={nameOf} chosen={chosen} onToggle={toggle} />
          <div class="fw-actions">
            <p class="fw-aside">{say.designsNote}</p>
            <Button
              label={say.dealDesigns}
              look="primary"
              off={!chosen.length}
              onPress={() => channel.send("deal_designs", { students: chosen })}
            />
          </div>
        </div>
      )}
      {!isPlaying && (
        <div class="fw-sheet fw-setup">
          <DealChoices setups={setups} deal={deal} onChange={setDeal} />
          <div class="fw-actions">
            <p class="fw-aside">{say.note}</p>
            <Button
              label={tables.length ? say.dealAgain : say.deal}
              look="primary"
              onPress={() =>
                channel.send("deal", { game: deal.game, players: deal.players, versions: deal.rules })
              }
            />
          </div>
        </div>
      )}
    </div>
  );
}

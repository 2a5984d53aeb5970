import { useState } from "preact/hooks";
import { useShell } from "../../context";
import { RollButtons, SampleChart } from "../../parts/charts/sample";
import { Button } from "../../parts/controls/buttons";
import { Dice, Die, ScoredRow, Sum, SymbolSign } from "../../parts/dice/dice";
import { diceWords } from "../../parts/dice/words";
import { Header } from "../../parts/frame/Header";
import type { DiceLabView } from "../../wire";
import { SymbolChooser } from "./SymbolChooser";
import { diceLabWords } from "./words";

const say = diceLabWords;

const PARTS = ["chart", "rerolls", "symbol"] as const;

/** A wide screen shows every part. A narrow one shows the dice, and one part under them. */
export function DiceLab({ view }: { view: DiceLabView }) {
  const { channel } = useShell();
  const [shown, show] = useState<(typeof PARTS)[number]>("chart");
  return (
    <>
      <Header title={say.title} />
      <div class="fw-stage fw-dice-lab" data-part={shown}>
        <div class="fw-board">
          <div class="fw-lab">
            <OwnDice view={view} onPick={() => show("rerolls")} />
            <div class="fw-rivals">
              <p>{say.neighbours}</p>
              {view.rivals.map((row) => (
                <ScoredRow key={row.owner} row={row} />
              ))}
              <p role="status" data-wins={view.lead > 0} data-read>
                {say.verdict(view.lead)}
              </p>
            </div>
            <fieldset class="fw-tabs" aria-label={say.parts}>
              {PARTS.map((part) => (
                <button key={part} type="button" aria-pressed={part === shown} onClick={() => show(part)}>
                  {say.part[part]}
                </button>
              ))}
            </fieldset>
            <Rerolls view={view} />
            <SampleChart sample={view.sample} />
            <div class="fw-row">
              <RollButtons onRoll={() => show("chart")} />
              <Button
                label={say.clear}
                icon="cross"
                bare
                off={!view.sample.size}
                onPress={() => channel.send("clear")}
              />
            </div>
          </div>
        </div>
        <div class="fw-reply">
          <SymbolChooser view={view} />
        </div>
      </div>
    </>
  );
}

function OwnDice({ view: { own, symbol, picked }, onPick }: { view: DiceLabView; onPick(): void }) {
  const { channel } = useShell();
  return (
    <div class="fw-own">
      <div class="fw-own-head">
        <SymbolSign symbol={symbol} />
        <Sum worths={own.worths} />
        <Button label={say.roll} icon="die" look="primary" rapid onPress={() => channel.send("roll")} />
      </div>
      <div class="fw-row-of-dice">
        {own.dice.map((face, place) => (
          <div key={place}>
            <button
              type="button"
              class="fw-die-button"
              aria-label={diceWords.numbered(place + 1, face)}
              aria-pressed={picked.includes(place + 1)}
              onClick={() => {
                channel.send("pick", { die: place + 1 });
                onPick();
              }}
            >
              <Die key={face} face={face} counts={Boolean(own.worths[place])} />
            </button>
            <Button
              label={say.turn(place + 1)}
              icon="plus"
              bare
              rapid
              onPress={() => channel.send("turn", { die: place + 1 })}
            />
          </div>
        ))}
      </div>
    </div>
  );
}

function Rerolls({ view }: { view: DiceLabView }) {
  const { channel } = useShell();
  const choices = [
    { title: say.yourChoice, places: view.picked, chance: view.chance },
    { title: say.bestChoice, places: view.best, chance: view.bestChance },
  ];
  return (
    <div class="fw-rerolls">
      <div class="fw-choices" aria-live="polite">
        {choices.map(({ title, places, chance }) => (
          <p key={title} style={{ "--filled": `${100 * chance}%` }}>
            <span>{title}</span>
            {places.length ? (
              <>
                <em>{say.reroll}</em>
                <Dice dice={places.map((place) => view.own.dice[place - 1] ?? "")} />
              </>
            ) : (
              <em>{say.keepAll}</em>
            )}
            <b>{say.wins(chance)}</b>
          </p>
        ))}
      </div>
      <div class="fw-allowance">
        <fieldset class="fw-tabs" aria-label={say.allowed}>
          <span>{say.allowed}</span>
          {Array.from({ length: view.mostRerolls }, (_, less) => less + 1).map((rerolls) => (
            <button
              key={rerolls}
              type="button"
              aria-pressed={rerolls === view.rerolls}
              onClick={() => channel.send("allow", { rerolls })}
            >
              {rerolls}
            </button>
          ))}
        </fieldset>
        <Button
          label={diceWords.reroll(view.picked.length)}
          icon="again"
          off={!view.picked.length}
          onPress={() => channel.send("reroll")}
        />
      </div>
      <p class="fw-fine">{say.tryReroll}</p>
      <p class="fw-fine">{view.assumes}</p>
    </div>
  );
}

// The dice lab's controls for building a symbol, or picking one from the game.

import { useEffect, useState } from "preact/hooks";
import { useShell } from "../../context";
import { Button } from "../../parts/controls/buttons";
import { Die, SymbolSign, SymbolWord } from "../../parts/dice/dice";
import type { DiceLabView } from "../../wire";
import { diceLabWords } from "./words";

const say = diceLabWords;
const KEYS = "blue yellow pink odd even 1-3 any 1 2 3 4 5 6 or".split(" ");

export function SymbolChooser({ view }: { view: DiceLabView }) {
  const { channel } = useShell();
  // Typing is kept here until it is entered, so that no answer from Python can overwrite it.
  const [typed, setTyped] = useState<string | null>(null);
  useEffect(() => setTyped(null), [view.draft]);
  const text = typed ?? view.draft;
  const choose = (symbol: string) => channel.send("symbol", { text: symbol.trim() });
  const unfinished = /(^|\bor)$/.test(view.draft);
  return (
    <div class="fw-scroll fw-chooser">
      <h2>{say.build}</h2>
      <div class="fw-symbol-text">
        <input
          type="text"
          aria-label={say.symbol}
          autoComplete="off"
          autoCapitalize="off"
          value={text}
          onInput={(event) => setTyped(event.currentTarget.value)}
          onChange={(event) => choose(event.currentTarget.value)}
        />
        <Button
          label={say.erase}
          icon="erase"
          bare
          rapid
          onPress={() => choose(text.trim().split(/\s+/).slice(0, -1).join(" "))}
        />
      </div>
      <div class="fw-keys">
        {KEYS.map((word) => (
          <button
            key={word}
            type="button"
            aria-label={/^[a-z]/.test(word) ? word : undefined}
            onClick={() => choose(`${text} ${word}`)}
          >
            <span class="fw-sign">
              <SymbolWord word={word} />
            </span>
          </button>
        ))}
      </div>
      <div class="fw-counted">
        <div aria-live="polite">
          {view.problem && !unfinished ? (
            <p class="fw-note fw-wrong">{view.problem}</p>
          ) : (
            <p class="fw-aside">
              {unfinished ? say.goOn : say.faces(view.faces.filter(([, counts]) => counts).length)}
            </p>
          )}
        </div>
        <div class="fw-faces">
          {view.faces.map(([face, counts]) => (
            <Die key={face} face={face} counts={counts} />
          ))}
        </div>
      </div>
      <h2>{say.tiles}</h2>
      <div class="fw-tile-list">
        {view.tiles.map((tile) => (
          <button key={tile} type="button" aria-pressed={tile === view.symbol} onClick={() => choose(tile)}>
            <span class="fw-unseen">{`${say.symbol}: `}</span>
            <SymbolSign symbol={tile} />
          </button>
        ))}
      </div>
    </div>
  );
}

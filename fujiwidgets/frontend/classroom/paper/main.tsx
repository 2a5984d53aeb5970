// Draws the boards of a worksheet and the panels of a rule card, in a page that needs no server.

import { type ComponentChild, render } from "preact";
import { boards } from "../../boards";
import { ShellContext } from "../../context";
import { COLOURS, SymbolSign } from "../../parts/dice/dice";
import { StaticBoard } from "../../parts/layout/StaticBoard";
import { RuleCard } from "../../parts/rules/RuleCard";

/** In black and white, only its shape tells a die's colour. The style hides this where there is no die. */
function ColourKey() {
  return (
    <p class="fw-colour-key">
      {COLOURS.map((colour) => (
        <SymbolSign key={colour} symbol={colour} />
      ))}
    </p>
  );
}

function draw(place: HTMLElement, picture: ComponentChild): void {
  place.replaceChildren();
  place.className = "fujiwidgets";
  const shell = { channel: null as never, games: {}, inCourse: false, showRules() {} };
  render(
    <ShellContext.Provider value={shell}>
      {picture}
      <ColourKey />
    </ShellContext.Provider>,
    place,
  );
}

for (const place of document.querySelectorAll<HTMLElement>("[data-board]"))
  draw(place, <StaticBoard board={JSON.parse(place.dataset.board ?? "")} />);

for (const place of document.querySelectorAll<HTMLElement>("[data-rule-card]")) {
  const panels = boards[place.dataset.ruleCard ?? ""]?.card?.();
  if (panels) draw(place, <RuleCard panels={panels} />);
}

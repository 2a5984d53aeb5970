import type { RulesInForce } from "../../wire";
import { words } from "../../words";
import type { Panel } from "./pictures";
import { cardWords } from "./words";

const say = cardWords;
const USUAL: RulesInForce = { house: [], changed: {}, reworded: [] };

/** A game's rules on one page. The first panel is its goal. */
export function RuleCard({ panels, inForce = USUAL }: { panels: Panel[]; inForce?: RulesInForce }) {
  return (
    <div class="fw-rule-card" data-crowded={inForce.house.length > 0 || undefined}>
      {inForce.house.length > 0 && (
        <section class="fw-differences">
          <h3 data-read>{words.rulesInForce}</h3>
          <div class="fw-lines" data-read>
            {inForce.house.map(({ id, title, text }) => (
              <p key={id}>{say.houseRule(title, text)}</p>
            ))}
          </div>
        </section>
      )}
      {panels.map((panel, place) => (
        <PanelInForce key={panel.title} panel={panel} inForce={inForce} isGoal={!place} />
      ))}
    </div>
  );
}

/** A rule that differs here is told in Python's words, and loses its picture. One that is off is left out. */
function PanelInForce({ panel, inForce, isGoal }: { panel: Panel; inForce: RulesInForce; isGoal: boolean }) {
  const { changed, reworded } = inForce;
  const told = Object.keys(panel.lines);
  const rules = told.filter((rule) => changed[rule] !== null);
  if (!rules.length) return null;
  const differs = (rule: string) => reworded.includes(rule);
  const warning = rules.some(differs) ? say.reworded : rules.some((rule) => changed[rule]) && say.qualified;
  return (
    <section data-goal={isGoal || undefined}>
      <h3 data-read>{panel.title}</h3>
      {!differs(told[0] ?? "") && (
        <div class="fw-example" aria-hidden="true">
          {panel.picture}
        </div>
      )}
      <div class="fw-lines" data-read>
        {rules.map((rule) => (
          <p key={rule}>{differs(rule) ? changed[rule] : panel.lines[rule]}</p>
        ))}
        {warning && <p class="fw-differs">{warning}</p>}
      </div>
    </section>
  );
}

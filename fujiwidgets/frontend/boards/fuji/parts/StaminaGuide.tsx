import type { Scene } from "../wire";
import { fujiWords } from "../words";

const say = fujiWords;

/** The stamina that each lead costs, with the column for the current comparison highlighted. */
export function StaminaGuide({ scene: { guide, turn } }: { scene: Scene }) {
  const paid = guide.filter(([, loss]) => loss === turn?.loss)[0];
  const column =
    paid && turn?.loss ? paid : turn && guide.filter(([least]) => least <= Math.max(0, turn.lead)).at(-1);
  const range = (least: number, place: number) => {
    const most = (guide[place + 1]?.[0] ?? Infinity) - 1;
    if (most === Infinity) return place ? `${least}+` : say.anyLead;
    return place ? [...new Set([least, most])].join("–") : `≤${most}`;
  };
  if (!guide.length) return null;
  return (
    <table class="fw-guide">
      <caption>{say.guide}</caption>
      <tbody>
        <tr>
          <th scope="row">{say.guideLead}</th>
          {guide.map((entry, place) => (
            <td key={entry[0]} data-now={entry === column || undefined}>
              {range(entry[0], place)}
            </td>
          ))}
        </tr>
        <tr>
          <th scope="row">{say.guideCost}</th>
          {guide.map((entry) => (
            <td key={entry[0]} data-now={entry === column || undefined}>
              <b>{entry[1]}</b>
            </td>
          ))}
        </tr>
      </tbody>
    </table>
  );
}

import type { Scene } from "../wire";
import { fujiWords } from "../words";

const say = fujiWords;

/** The stamina that each lead costs. The column of `seat`'s comparison is marked. */
export function StaminaGuide({ scene, seat }: { scene: Scene; seat?: number | null }) {
  const { guide } = scene;
  const [lead, loss] = [scene.comparisons[seat ?? -1]?.lead, scene.team[seat ?? -1]?.result?.loss];
  const paid = loss ? guide.find(([, cost]) => cost === loss) : undefined;
  const column =
    paid ?? (lead === undefined ? undefined : guide.findLast(([least]) => least <= Math.max(0, lead)));
  const range = (least: number, place: number) => {
    const most = (guide[place + 1]?.[0] ?? Infinity) - 1;
    if (most === Infinity) return place ? `${least}+` : say.anyLead;
    return place ? [...new Set([least, most])].join("–") : `≤${most}`;
  };
  if (!guide.length) return null;
  return (
    <table class="fw-costs">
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

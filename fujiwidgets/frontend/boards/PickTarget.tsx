import { Icon } from "../parts/controls/Icon";
import type { Picking } from "./types";

/** Makes the element around it something to pick as an answer, if the question offers it. */
export function PickTarget({ id, picking }: { id: number; picking?: Picking }) {
  if (!picking?.labels.has(id)) return null;
  const picked = picking.picked.includes(id);
  return (
    <button
      type="button"
      class="fw-pick"
      aria-label={picking.labels.get(id)}
      aria-pressed={picked}
      onClick={() => picking.toggle(id)}
    >
      <span class="fw-tick">{picked && <Icon name="check" />}</span>
    </button>
  );
}

import { Icon } from "../parts/controls/Icon";
import type { Picking } from "./types";

/** A button that covers its parent, so that it can be picked as an answer. Drawn only if `id` is a choice. */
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

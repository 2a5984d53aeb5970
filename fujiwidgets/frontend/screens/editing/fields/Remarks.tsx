import { Icon } from "../../../parts/controls/Icon";
import type { FormField, Severity } from "../../../wire";

export function Mark({ severity }: { severity: Severity }) {
  return severity === "tip" ? <Icon name="hint" /> : <i class="fw-problem-mark" aria-hidden="true" />;
}

/** The remarks on one row of a field, or for null on the field as a whole. */
export function Remarks({ field, row }: { field: FormField; row: number | null }) {
  return field.remarks
    .filter((remark) => remark.row === row)
    .map(({ severity, text }) => (
      <p key={text} class="fw-field-remark" data-severity={severity}>
        <Mark severity={severity} />
        {text}
      </p>
    ));
}

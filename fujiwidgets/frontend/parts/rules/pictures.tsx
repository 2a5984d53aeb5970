// What a rule card's panels are, and the parts from which their pictures are made.

import type { ComponentChildren } from "preact";
import { Icon } from "../controls/Icon";

export interface PanelWords {
  title: string;
  /** Each line under the id of the rule that it tells, or under "always". The picture shows the first. */
  lines: Record<string, string>;
}

export interface Panel extends PanelWords {
  picture: ComponentChildren;
}

/** Some pieces over a few words. `works` adds a tick or a cross. */
export function Pieces(props: { label?: string; works?: boolean; children: ComponentChildren }) {
  const { label, works, children } = props;
  return (
    <div class="fw-pieces" data-works={works}>
      <div>{children}</div>
      {label && (
        <p>
          {works !== undefined && <Icon name={works ? "check" : "cross"} />}
          {label}
        </p>
      )}
    </div>
  );
}

export const Then = () => <Icon name="arrow" />;

/** The place where cards were. */
export const NoCards = () => <span class="fw-no-cards" />;

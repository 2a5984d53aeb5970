// What the panel says besides whose turn it is: a refusal, a hint, links to share, or the guide's note.

import { useState } from "preact/hooks";
import { Chances } from "../../parts/charts/Chances";
import { Button, RuleLink } from "../../parts/controls/buttons";
import { Dialog } from "../../parts/controls/Dialog";
import { Logo } from "../../parts/controls/Icon";
import type { GuideNote, TableHint, TableView } from "../../wire";
import { words } from "../../words";
import { Share } from "./Share";
import { tableWords } from "./words";

const say = tableWords;

export function Remark({ game, remark }: { game: string; remark: NonNullable<TableView["remark"]> }) {
  if (remark.tone === "share") return <Share links={remark.links} />;
  if (remark.tone === "hint") return <Hint hint={remark} />;
  return (
    <p class="fw-note fw-wrong">
      <strong data-read>{remark.headline}</strong>
      {remark.rule && <RuleLink game={game} rule={remark.rule} />}
    </p>
  );
}

/** The best move and its reason. How it compares with the others is one press away. */
function Hint({ hint: { body, aim, options, assumes } }: { hint: TableHint }) {
  const [isComparing, setComparing] = useState(false);
  return (
    <section class="fw-note fw-hint fw-advice" aria-label={say.hint}>
      <Chances aim={aim} options={options.slice(0, 1)} />
      <button type="button" class="fw-link" onClick={() => setComparing(true)}>
        {options.length > 1 ? say.compare : say.aboutHint}
      </button>
      {isComparing && (
        <Dialog title={body} onClose={() => setComparing(false)}>
          {(close) => (
            <>
              <Chances aim={aim} options={options} />
              <p class="fw-aside">{assumes}</p>
              <Button label={words.close} onPress={close} />
            </>
          )}
        </Dialog>
      )}
    </section>
  );
}

export function Guide({ note: { title, text } }: { note: GuideNote }) {
  return (
    <div class="fw-guide-note" key={title} data-read>
      <Logo />
      <strong>{title}</strong>
      <p>{text}</p>
    </div>
  );
}

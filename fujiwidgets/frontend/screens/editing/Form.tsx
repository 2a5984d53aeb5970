// The form of the lesson or of one step. Python says which fields there are.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "../../parts/controls/buttons";
import type { EditorView, FormSection } from "../../wire";
import { Field } from "./fields/Field";
import { kindTitle } from "./Outline";
import { useOutbox } from "./outbox";
import { outlineWords as say } from "./words";

/** How far each form was scrolled, so that it is found as it was left after a recording or a preview. */
const scrolled = new Map<string, number>();

export function Form({ view }: { view: EditorView }) {
  const { send } = useOutbox();
  const { selected: step, outline } = view;
  const place = outline.findIndex(({ key }) => key === step);
  const body = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => body.current?.scrollTo(0, scrolled.get(step) ?? 0), []);
  const move = (by: number) => () => send("move_step", { step, by });
  return (
    <form class="fw-form" onSubmit={(event) => event.preventDefault()}>
      <div class="fw-form-head">
        <h2 tabIndex={-1} data-lead>
          {step ? say.heading(place + 1, kindTitle(outline[place]?.kind ?? null)) : say.lesson}
        </h2>
        {step && (
          <>
            <Button label={say.earlier} icon="up" bare rapid off={place === 0} onPress={move(-1)} />
            <Button
              label={say.later}
              icon="down"
              bare
              rapid
              off={place === outline.length - 1}
              onPress={move(1)}
            />
            <Button
              label={say.duplicate}
              icon="copy"
              bare
              off={!view.kinds.length}
              onPress={() => send("duplicate_step", { step })}
            />
            <Button label={say.delete} icon="bin" bare onPress={() => send("delete_step", { step })} />
          </>
        )}
      </div>
      <div
        class="fw-form-body"
        ref={body}
        onScroll={(event) => scrolled.set(step, event.currentTarget.scrollTop)}
      >
        {view.form.map((section) => (
          <Section key={section.title || section.fields[0]?.key} section={section} view={view} />
        ))}
      </div>
    </form>
  );
}

function Section({ section: { title, fields, isFolded }, view }: { section: FormSection; view: EditorView }) {
  // It must not snap shut under the teacher's hands, as when she has just deleted the last hint.
  const [canFold] = useState(isFolded);
  const hasProblem = fields.some(({ remarks }) => remarks.length > 0);
  const fold = useRef<HTMLDetailsElement>(null);
  useLayoutEffect(() => void (hasProblem && fold.current?.setAttribute("open", "")), [hasProblem]);
  const content = (
    <div class="fw-fields">
      {fields.map((field) => (
        <Field key={field.key} field={field} view={view} />
      ))}
    </div>
  );
  return canFold ? (
    <details ref={fold}>
      <summary>{title}</summary>
      {content}
    </details>
  ) : (
    <section>
      {title && <h3>{title}</h3>}
      {content}
    </section>
  );
}

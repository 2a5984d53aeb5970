// The results of a finished run in the lab.

import { useState } from "preact/hooks";
import { useShell } from "../../context";
import { Button } from "../../parts/controls/buttons";
import { Verdict } from "../../parts/layout/Verdict";
import type { LabView } from "../../wire";
import { labWords } from "./words";

const say = labWords;

type Props = { view: LabView } & Required<Pick<LabView, "run" | "found">>;

export function LabFindings({ view, run, found }: Props) {
  const { channel } = useShell();
  const change = view.changes[run.change];
  const [number, setNumber] = useState("1");
  const unsure = found.verdict === "unsure";
  return (
    <div class="fw-findings-page">
      <div class="fw-sheet">
        <p class="fw-kicker">{say.pairs(run.done, run.bots)}</p>
        <h2 tabIndex={-1} data-lead>
          {change?.question}
        </h2>
        <p class="fw-lead">{found.sentence}</p>
        {unsure ? (
          <p class="fw-note fw-hint">{say.unsure(say.guesses[run.guess])}</p>
        ) : (
          <Verdict right={run.guess === found.verdict} answer={say.guesses[run.guess]} tag={say.yourGuess} />
        )}
        <div class="fw-row">
          {run.canGrow && (
            <Button
              label={say.more}
              icon="plus"
              look={unsure ? "primary" : "plain"}
              onPress={() => channel.send("more")}
            />
          )}
          <Button
            label={say.again}
            icon="flask"
            look={unsure ? "plain" : "primary"}
            onPress={() => channel.send("again")}
          />
        </div>
        <h3>{say.watch}</h3>
        <label class="fw-seed">
          <input
            type="text"
            inputMode="numeric"
            aria-label={say.which}
            value={number}
            onInput={(event) => setNumber(event.currentTarget.value)}
          />
          <span class="fw-aside">{say.watchNote(run.done)}</span>
        </label>
        <div class="fw-row">
          {change?.labels.map((label, version) => (
            <Button
              key={label}
              label={label}
              icon="play"
              onPress={() => channel.send("watch", { version, number })}
            />
          ))}
        </div>
      </div>
      <div class="fw-plots">
        {found.plots.map(({ title, svg }) => (
          <img key={title} alt={title} src={`data:image/svg+xml,${encodeURIComponent(svg)}`} />
        ))}
      </div>
      <div class="fw-sheet">
        <h3>{say.others}</h3>
        <ol>
          {found.others.map(({ sentence, verdict }) => (
            <li key={sentence} data-verdict={verdict}>
              {sentence}
            </li>
          ))}
        </ol>
        <p class="fw-aside">{found.note}</p>
      </div>
    </div>
  );
}

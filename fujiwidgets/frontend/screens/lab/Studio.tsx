// One design beside its test.

import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { useShell } from "../../context";
import { Button } from "../../parts/controls/buttons";
import { Icon } from "../../parts/controls/Icon";
import { Header } from "../../parts/frame/Header";
import { type Send, useLongJob } from "../../parts/hooks/longJob";
import { useRemembered } from "../../parts/hooks/remembered";
import { scrollIntoView } from "../../parts/hooks/scroll";
import type { Action, RuleCard, StudioView } from "../../wire";
import { Findings } from "./Findings";
import { Sentence } from "./Sentence";
import { GuessDialog, KnownRulesDialog, ShareDialog, TableDialog } from "./StudioDialogs";
import { labWords, studioWords as say } from "./words";

const DIALOGS = { table: TableDialog, known: KnownRulesDialog, guess: GuessDialog, share: ShareDialog };
const TO_A_TABLE: Action[0][] = ["watch", "example", "play_design"];

interface Props {
  view: StudioView;
  send: Send;
}

export function Studio({ view }: { view: StudioView }) {
  const send = useReturningToPlace(view.key, useLongJob(view, view.isWorking && "work"));
  const [dialog, setDialog] = useState<keyof typeof DIALOGS | null>(null);
  const OpenDialog = dialog && DIALOGS[dialog];
  const rules = useRef<HTMLOListElement>(null);
  const ruleCount = useRef(view.rules.length);
  useLayoutEffect(() => {
    if (view.rules.length > ruleCount.current) scrollIntoView(rules.current?.lastElementChild);
    ruleCount.current = view.rules.length;
  }, [view.rules.length]);
  const isTested = view.findings.games > 0 && !view.findings.isStale && !view.test;
  // The same test gives the same results. Only a notebook wants them again, in Python, after a restart.
  const isInNotebook = view.address === undefined;
  const isOff = view.problem !== "";
  return (
    <>
      <Header game={view.game} title={labWords.title}>
        <Button label={say.shelf(view.designCount)} look="quiet" onPress={() => send("shelf")} />
      </Header>
      <div class="fw-studio">
        <div class="fw-design">
          <div class="fw-design-parts">
            <div class="fw-part fw-design-name">
              <Name view={view} send={send} />
              {view.settings.length ? (
                <button type="button" class="fw-design-table" onClick={() => setDialog("table")}>
                  {view.table} · <b>{say.changeTable}</b>
                </button>
              ) : (
                <span class="fw-design-table">{view.table}</span>
              )}
              {view.question && <p>{view.question}</p>}
              {view.isFromPython && <p class="fw-not-kept">{labWords.notKept}</p>}
            </div>
            {view.challenge && <Challenge challenge={view.challenge} />}
            {view.rules.length > 0 && (
              <ol ref={rules}>
                {view.rules.map((rule, index) => (
                  <Rule key={index} rule={rule} number={index + 1} send={send} />
                ))}
              </ol>
            )}
            {view.rules.length === 0 && !view.question && <p class="fw-no-rules">{say.noRules}</p>}
            <div class="fw-add-rules">
              {view.canAddRecipe && (
                <Button label={say.addRecipe} icon="plus" onPress={() => send("add_rule", {})} />
              )}
              {view.wellKnown.length > 0 && (
                <Button label={say.addKnown} icon="plus" onPress={() => setDialog("known")} />
              )}
            </div>
            {!view.challenge && (
              <div class="fw-part fw-aim">
                <h2>{say.aim}</h2>
                {[view.aim, view.rival].map((parts, place) => (
                  <Sentence
                    key={place}
                    parts={parts}
                    onChoose={(menu, value) => send("word_test", { menu, value })}
                  />
                ))}
              </div>
            )}
          </div>
          <div class="fw-design-actions">
            <div role="status">{isOff && <p class="fw-note fw-wrong">{view.problem}</p>}</div>
            <Button label={say.play} off={isOff} onPress={() => send("play_design")} />
            <Button label={say.share} onPress={() => setDialog("share")} />
            <Button
              label={isTested ? (isInNotebook ? say.testAgain : say.tested) : say.test(view.games)}
              look={isTested ? "plain" : "primary"}
              off={isOff || view.test?.isRunning || (isTested && !isInNotebook)}
              onPress={() => (view.guessed ? send("test", view.guessed) : setDialog("guess"))}
            />
          </div>
          {view.student && (
            <Button
              label={view.student.hasSubmitted ? say.submitted : say.submit}
              icon={view.student.hasSubmitted ? "check" : "up"}
              off={isOff || view.student.hasSubmitted}
              onPress={() => send("submit_design")}
            />
          )}
        </div>
        <Findings view={view} send={send} />
      </div>
      {OpenDialog && <OpenDialog view={view} send={send} onClose={() => setDialog(null)} />}
    </>
  );
}

/** On a phone the studio is a long page, and coming back from a table should not lose one's place in it. */
function useReturningToPlace(design: string, send: Send): Send {
  const { channel } = useShell();
  const [top, setTop] = useRemembered(`${design}/top`, 0);
  useEffect(() => {
    if (top && channel.ownsAddress) scrollTo(0, top);
    setTop(0);
  }, []);
  return (...message) => {
    if (TO_A_TABLE.includes(message[0])) setTop(scrollY);
    send(...message);
  };
}

function Name({ view, send }: Props) {
  const [draft, setDraft] = useState<string | null>(null);
  const [sent, setSent] = useState<string | null>(null);
  useLayoutEffect(() => setSent(null), [view.name]);
  const keep = () => {
    const name = draft?.trim();
    setDraft(null);
    if (!name || name === view.name) return;
    setSent(name);
    send("name_design", { name });
  };
  return (
    <label>
      <input
        type="text"
        aria-label={say.name}
        autoComplete="off"
        enterKeyHint="done"
        maxLength={view.longestName}
        value={draft ?? sent ?? view.name}
        onInput={(event) => setDraft(event.currentTarget.value)}
        onKeyDown={({ key }) => key === "Enter" && keep()}
        onBlur={keep}
      />
      <Icon name="pencil" />
    </label>
  );
}

function Challenge({ challenge }: { challenge: NonNullable<StudioView["challenge"]> }) {
  return (
    <div class="fw-challenge">
      <h2>
        <Icon name={challenge.isSolved ? "check" : "target"} />
        {challenge.isSolved ? say.solved : say.challenge}
      </h2>
      <p>{challenge.text}</p>
      <details>
        <summary>{say.hint}</summary>
        {challenge.hint}
      </details>
    </div>
  );
}

function Switch({ rule, name, send }: { rule: RuleCard; name: string; send: Send }) {
  const isOn = rule.place !== null;
  return (
    <button
      type="button"
      role="switch"
      class="fw-rule-switch"
      aria-label={rule.title}
      aria-checked={isOn}
      onClick={() => send("switch_rule", { rule: name, on: !isOn })}
    />
  );
}

function Rule({ rule, number, send }: { rule: RuleCard; number: number; send: Send }) {
  const place = rule.place ?? -1;
  const isWorded = rule.sentence.some((part) => typeof part !== "string");
  return (
    <li class="fw-part fw-rule" aria-label={say.rule(number)} data-off={rule.place === null ? "" : undefined}>
      {rule.switch ? (
        <Switch rule={rule} name={rule.switch} send={send} />
      ) : (
        <Button
          label={say.removeRule(number)}
          icon="cross"
          bare
          onPress={() => send("remove_rule", { place })}
        />
      )}
      {rule.title && (
        <h2>
          {rule.title} {rule.switch && <small>{say.inPython}</small>}
        </h2>
      )}
      {isWorded ? (
        <Sentence
          parts={rule.sentence}
          onChoose={(menu, value) => send("word_rule", { place, menu, value })}
        />
      ) : (
        <p>{rule.sentence}</p>
      )}
      <p class="fw-rule-note" data-idle={rule.isIdle ? "" : undefined}>
        {rule.note}{" "}
        {rule.hasExample && (
          <button type="button" onClick={() => send("example", { place })}>
            {say.example}
            <Icon name="forward" />
          </button>
        )}
      </p>
    </li>
  );
}

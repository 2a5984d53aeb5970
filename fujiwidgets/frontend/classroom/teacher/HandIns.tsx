// Progress files that are handed in: taking them, saying whose each is, and taking one out again.

import { useEffect, useRef } from "preact/hooks";
import { useShell } from "../../context";
import { Button, OpenButton } from "../../parts/controls/buttons";
import { Icon } from "../../parts/controls/Icon";
import { scrollIntoView } from "../../parts/hooks/scroll";
import type { FileSummary, InboxView } from "../../wire";
import type { TabProps } from "./props";
import { handInWords } from "./words";

const say = handInWords;

export function HandIns({ view, nameOf }: TabProps) {
  const { channel } = useShell();
  const { waiting = [], problems = [], added = [], handedIn = [] } = view.inbox ?? {};
  return (
    <section class="fw-box fw-hand-ins">
      <h2>{say.title}</h2>
      <div class="fw-drop-zone">
        <Icon name="save" />
        <p>{say.drop}</p>
        <OpenButton label={say.add} action="hand_in" multiple />
      </div>
      <div class="fw-feedback" role="status">
        {added.length > 0 && <p class="fw-note fw-right">{say.added(added.map(nameOf))}</p>}
        {problems.map(({ file, problem }) => (
          <p key={file} class="fw-note fw-wrong">{`${file}: ${problem}`}</p>
        ))}
      </div>
      {waiting.length > 0 && <PendingFiles waiting={waiting} view={view} nameOf={nameOf} />}
      {handedIn.length > 0 && (
        <div class="fw-papers">
          <h2>{say.handedIn}</h2>
          <ol>
            {handedIn.map(({ id, student, ...paper }) => (
              <li key={id}>
                <FileLabel {...paper} />
                <b translate={false}>{nameOf(student)}</b>
                <Button
                  label={say.undo}
                  icon="undo"
                  onPress={() => channel.send("take_back", { hand_in: id })}
                />
              </li>
            ))}
          </ol>
        </div>
      )}
    </section>
  );
}

function PendingFiles({ waiting, view, nameOf }: TabProps & Pick<InboxView, "waiting">) {
  const { channel } = useShell();
  const list = useRef<HTMLDivElement>(null);
  useEffect(() => scrollIntoView(list.current), [waiting.length]);
  return (
    <div class="fw-papers fw-note fw-hint" ref={list}>
      <h2>{say.waiting}</h2>
      <ol>
        {waiting.map((paper, file) => (
          <li key={`${file}/${paper.file}`}>
            <FileLabel {...paper} />
            <select
              aria-label={say.joins(paper.file)}
              value={paper.student ?? (paper.follows ? -1 : 0)}
              onChange={({ currentTarget: { value } }) =>
                channel.send("give_to", { file, student: Number(value) || null })
              }
            >
              {paper.follows && <option value={-1}>{say.together(paper.follows)}</option>}
              <option value={0}>{say.newcomer(paper.nickname)}</option>
              {view.students.map(({ id }) => (
                <option key={id} value={id} translate={false}>
                  {nameOf(id)}
                </option>
              ))}
            </select>
            <Button label={say.leaveOut} look="quiet" onPress={() => channel.send("leave_out", { file })} />
            {paper.namesake && <p class="fw-aside">{say.namesake(nameOf(paper.namesake))}</p>}
            {paper.contributor && !paper.namesake && (
              <p class="fw-aside">{say.contributor(nameOf(paper.contributor))}</p>
            )}
          </li>
        ))}
      </ol>
      <div class="fw-actions">
        <Button
          label={say.confirm(waiting.length)}
          look="primary"
          onPress={() => channel.send("add_files")}
        />
      </div>
    </div>
  );
}

function FileLabel({ file, nickname, answers, others }: FileSummary) {
  return (
    <div class="fw-who">
      <b>{file}</b>
      <p class="fw-aside">{say.holds(nickname, answers)}</p>
      {others.length > 0 && <p class="fw-aside">{say.others(others)}</p>}
    </div>
  );
}

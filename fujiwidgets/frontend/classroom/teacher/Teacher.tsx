// The teacher's page for one class: its bar and its tabs.

import type { ComponentType } from "preact";
import { useShell } from "../../context";
import { Button } from "../../parts/controls/buttons";
import { Icon } from "../../parts/controls/Icon";
import type { Tab, TeacherView } from "../../wire";
import { useDroppedFiles } from "./dropping";
import { Homework } from "./Homework";
import { Invite } from "./Invite";
import { Lessons } from "./prepare/Lessons";
import { Plans } from "./prepare/Plans";
import { hereIn, namesIn, type TabProps } from "./props";
import { Data } from "./reports/Data";
import { Misconceptions } from "./reports/Misconceptions";
import { Reflections } from "./reports/Reflections";
import { Students } from "./reports/Students";
import { Tables } from "./Tables";
import { Details } from "./teach/Details";
import { Teach } from "./teach/Teach";
import { teacherWords } from "./words";

const say = teacherWords;

const TABS: Record<Tab, ComponentType<TabProps>> = {
  class: Teach,
  tables: Tables,
  lessons: Lessons,
  plans: Plans,
  homework: Homework,
  misconceptions: Misconceptions,
  reflections: Reflections,
  students: Students,
  data: Data,
  join: Invite,
};

const SECTIONS: Record<keyof typeof say.sections, [Tab, ...Tab[]]> = {
  teach: ["class"],
  tables: ["tables"],
  prepare: ["lessons", "plans"],
  homework: ["homework"],
  reports: ["misconceptions", "reflections", "students", "data"],
};

export function Teacher({ view }: { view: TeacherView }) {
  const { channel } = useShell();
  const isDropping = useDroppedFiles();
  const nameOf = namesIn(view);
  const Contents = TABS[view.tab];
  const siblings = Object.values(SECTIONS).find((tabs) => tabs.includes(view.tab)) ?? [];
  return (
    <div class="fw-teacher" data-tab={view.tab} data-hidden={view.hidesNames || undefined}>
      <Bar view={view} />
      {view.unsaved && (
        <p class="fw-banner" role="alert">
          {view.unsaved}
        </p>
      )}
      {siblings.length > 1 && (
        <nav class="fw-subsections" aria-label={say.pages}>
          {siblings.map((tab) => (
            <button
              key={tab}
              type="button"
              aria-pressed={tab === view.tab}
              onClick={() => channel.send("tab", { tab })}
            >
              {say.tabs[tab as keyof typeof say.tabs]}
            </button>
          ))}
        </nav>
      )}
      <Contents view={view} nameOf={nameOf} />
      <Details view={view} nameOf={nameOf} />
      {isDropping && <p class="fw-drop-here">{say.dropHere}</p>}
    </div>
  );
}

function Bar({ view }: { view: TeacherView }) {
  const { channel } = useShell();
  const { isPaused, hidesNames } = view;
  return (
    <div class="fw-teacher-bar" data-paused={isPaused || undefined}>
      <h1 tabIndex={-1} translate={false}>
        {view.hasOtherClasses ? (
          <button
            type="button"
            class="fw-button"
            title={say.classes}
            onClick={() => channel.send("list_classes")}
          >
            <span class="fw-class-name">{view.name}</span>
            <Icon name="open" />
          </button>
        ) : (
          <span class="fw-class-name">{view.name}</span>
        )}
      </h1>
      <nav class="fw-sections" aria-label={say.nav}>
        {Object.entries(SECTIONS).map(([section, tabs]) => (
          <button
            key={section}
            type="button"
            aria-pressed={tabs.includes(view.tab)}
            onClick={() => channel.send("tab", { tab: tabs[0] })}
          >
            {say.sections[section as keyof typeof SECTIONS]}
          </button>
        ))}
      </nav>
      <div class="fw-room-tools">
        <span class="fw-here">{say.here(hereIn(view), view.seatsTaken)}</span>
        <Button
          label={say.invite}
          icon="person"
          look="quiet"
          shrinks
          onPress={() => channel.send("tab", { tab: "join" })}
        />
        <Button
          label={hidesNames ? say.show : say.hide}
          icon="hide"
          look="quiet"
          shrinks
          onPress={() => channel.send("hide_names", { on: !hidesNames })}
        />
        {/* The new tab is given a copy of this one's storage, and so has the secret. */}
        <Button
          label={say.projector}
          icon="screen"
          look="quiet"
          shrinks
          onPress={() => open("teacher?projector", "fujiwidgets-projector")}
        />
        <Button
          label={isPaused ? say.resume : say.pause}
          icon={isPaused ? "play" : "pause"}
          look={isPaused ? "primary" : "plain"}
          shrinks
          onPress={() => channel.send("pause", { on: !isPaused })}
        />
      </div>
    </div>
  );
}

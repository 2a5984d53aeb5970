// The teacher's page: its header and its tabs.

import type { ComponentType } from "preact";
import { useState } from "preact/hooks";
import { useShell } from "../../context";
import { storedValue } from "../../host/storedValue";
import { Button } from "../../parts/controls/buttons";
import { Header } from "../../parts/frame/Header";
import type { Tab, TeacherView } from "../../wire";
import { Data } from "./Data";
import { Invite } from "./Invite";
import { Lessons } from "./Lessons";
import { Misconceptions } from "./Misconceptions";
import { Projector } from "./Projector";
import type { TabProps } from "./props";
import { Reflections } from "./Reflections";
import { Students } from "./Students";
import { Tables } from "./Tables";
import { teacherWords } from "./words";

const say = teacherWords;
const hiding = storedValue(() => sessionStorage, "fujiwidgets-hide-names");

const TABS: Record<Tab, ComponentType<TabProps>> = {
  join: Invite,
  class: Students,
  lessons: Lessons,
  room: Projector,
  misconceptions: Misconceptions,
  reflections: Reflections,
  tables: Tables,
  data: Data,
};

export function Teacher({ view }: { view: TeacherView }) {
  const { channel } = useShell();
  const [hidden, setHidden] = useState(hiding.get() === "true");
  const hide = () => {
    hiding.set(`${!hidden}`);
    setHidden(!hidden);
  };
  const nameOf = (id: number) =>
    hidden ? say.someone : (view.students.find((it) => it.id === id)?.name ?? say.gone);
  const Contents = TABS[view.tab];
  const here = view.students.filter((student) => student.here).length;
  const onScreen = view.activity === "hold" || view.activity === "ask";
  return (
    <div class="fw-teacher" data-hidden={hidden || undefined}>
      <Header title={say.title(view.name)}>
        <span class="fw-chip">{say.here(here, view.students.length)}</span>
        {view.activity && (
          <Button label={say.release[view.activity]} onPress={() => channel.send("release")} />
        )}
        <Button
          label={view.isPaused ? say.resume : say.pause}
          icon={view.isPaused ? "play" : "pause"}
          look={view.isPaused ? "primary" : "quiet"}
          onPress={() => channel.send("pause", { on: !view.isPaused })}
        />
        <Button label={hidden ? say.show : say.hide} icon="person" look="quiet" onPress={hide} />
      </Header>
      {view.unsaved && (
        <p class="fw-banner" role="alert">
          {view.unsaved}
        </p>
      )}
      <nav class="fw-sections" aria-label={say.sections}>
        {Object.entries(say.tabs)
          .filter(([tab]) => tab !== "room" || onScreen)
          .map(([tab, label]) => (
            <button
              key={tab}
              type="button"
              aria-pressed={tab === view.tab}
              onClick={() => channel.send("tab", { tab: tab as Tab })}
            >
              {label}
            </button>
          ))}
      </nav>
      <Contents view={view} nameOf={nameOf} />
    </div>
  );
}

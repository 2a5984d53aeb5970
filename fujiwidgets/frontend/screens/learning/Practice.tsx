import { Header } from "../../parts/frame/Header";
import type { PracticeView } from "../../views";
import { words } from "../../words";
import { Step } from "./Step";

export function Practice({ view }: { view: PracticeView }) {
  const say = words.practice;
  return (
    <>
      <Header game={view.game} title={say.title}>
        {view.streak > 0 && <span class="fw-chip">{say.streak(view.streak)}</span>}
      </Header>
      <Step key={view.step.take} step={view.step} place={say.position(view.number)}>
        {view.focus.length > 0 && <p class="fw-aside">{say.focus(view.focus)}</p>}
      </Step>
    </>
  );
}

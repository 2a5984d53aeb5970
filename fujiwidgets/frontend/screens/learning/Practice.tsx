import { Header } from "../../parts/frame/Header";
import type { PracticeView } from "../../wire";
import { Step } from "./Step";
import { practiceWords } from "./words";

export function Practice({ view }: { view: PracticeView }) {
  const say = practiceWords;
  return (
    <>
      <Header game={view.game} title={say.title}>
        {view.streak > 0 && <span class="fw-chip">{say.streak(view.streak)}</span>}
      </Header>
      <Step key={view.step.playbackId} step={view.step} place={say.position(view.number)}>
        {view.focus.length > 0 && <p class="fw-aside">{say.focus(view.focus)}</p>}
      </Step>
    </>
  );
}

// Positions on one misconception, which a teacher has sent.

import { useShell } from "../../context";
import { Button } from "../../parts/controls/buttons";
import { Summit } from "../../parts/frame/art";
import { Header } from "../../parts/frame/Header";
import type { SentPracticeView } from "../../wire";
import { Step } from "./Step";
import { practiceWords, sentPracticeWords } from "./words";

const say = sentPracticeWords;

export function SentPractice({ view }: { view: SentPracticeView }) {
  const { channel } = useShell();
  const leave = () => channel.send("end_practice");
  if (!view.step)
    return (
      <div class="fw-sheet fw-centred fw-closing" data-read>
        <Summit />
        <h1 tabIndex={-1}>{view.streak >= view.needed ? say.passed : say.notYet}</h1>
        <p class="fw-lead">{view.truth}</p>
        <Button label={say.back} look="primary" onPress={leave} />
      </div>
    );
  return (
    <>
      <Header game={view.game} title={practiceWords.title} leave={{ label: say.later, onPress: leave }}>
        <span class="fw-chip">{say.streak(view.streak, view.needed)}</span>
      </Header>
      <Step key={view.step.playbackId} step={view.step} place={practiceWords.position(view.number)} />
    </>
  );
}

import { boards } from "../../boards";
import { CourseLink } from "../../parts/controls/buttons";
import { Icon } from "../../parts/controls/Icon";
import { Header } from "../../parts/frame/Header";
import type { PuzzlesView } from "../../wire";
import { Step } from "./Step";
import { puzzleWords } from "./words";

const say = puzzleWords;

export function Puzzles({ view }: { view: PuzzlesView }) {
  const { game, step, grades = [] } = view;
  const Cover = boards[game]?.Cover;
  const next = grades.flatMap(({ puzzles }) => puzzles).find(({ mark }) => !mark || mark === "seen");
  if (step) {
    return (
      <>
        <Header
          game={game}
          title={say.puzzle(view.number ?? 0)}
          back={`puzzles/${game}`}
          backTitle={say.title}
        />
        <Step key={step.playbackId} step={step} place={view.grade ?? ""} />
      </>
    );
  }
  return (
    <div class="fw-home">
      <Header game={game} title={say.title} />
      <div class="fw-section">
        <p class="fw-lead">{say.pitch}</p>
      </div>
      {grades.map(({ name, puzzles }) => (
        <div key={name} class="fw-section">
          <h2>{name}</h2>
          <ol class="fw-puzzles">
            {puzzles.map(({ number, mark, cover }) => (
              <li key={number}>
                <CourseLink
                  to={`puzzles/${game}/${number}`}
                  class={`fw-tile ${number === next?.number ? "fw-next" : ""}`}
                >
                  <div class="fw-cover" aria-hidden="true">
                    {Cover && <Cover scene={cover} />}
                  </div>
                  <h3>
                    {say.puzzle(number)}{" "}
                    {mark && mark !== "seen" && (
                      <b class={mark === "unaided" ? "fw-chip fw-right" : "fw-chip"}>
                        <Icon name="check" />
                        {say.marks[mark]}
                      </b>
                    )}
                  </h3>
                </CourseLink>
              </li>
            ))}
          </ol>
        </div>
      ))}
    </div>
  );
}

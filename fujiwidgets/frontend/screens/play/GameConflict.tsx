// Asks which game to open when a shared link or a deal clashes with a saved game.

import { useShell } from "../../context";
import { Header } from "../../parts/frame/Header";
import type { GameConflictView } from "../../wire";
import { Cover } from "../course/parts";
import { conflictWords } from "./words";

const say = conflictWords;

export function GameConflict({ view }: { view: GameConflictView }) {
  const { channel } = useShell();
  const options = [
    { own: true, scene: view.own.cover, title: say.own, note: say.ownNote(view.own.moves) },
    { own: false, scene: view.new.cover, title: say.new[view.kind], note: say.newNote[view.kind] },
  ];
  return (
    <div class="fw-home">
      <Header game={view.game} title={say.titles[view.kind]} />
      <div class="fw-section fw-two-games">
        <h2 tabIndex={-1} data-lead>
          {say.questions[view.kind]}
        </h2>
        {options.map(({ own, scene, title, note }) => (
          <button key={title} type="button" class="fw-tile" onClick={() => channel.send("choose", { own })}>
            <Cover game={view.game} scene={scene} />
            <span class="fw-tile-words">
              <b>{title}</b> <span>{note}</span>
            </span>
          </button>
        ))}
      </div>
    </div>
  );
}

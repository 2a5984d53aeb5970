// Choosing a misconception, and the students who are to get fresh positions on it.

import { useState } from "preact/hooks";
import { useShell } from "../../../context";
import { Button } from "../../../parts/controls/buttons";
import { Menu } from "../Field";
import { Overlay } from "../Overlay";
import { type TabProps, toggled } from "../props";
import { practiceWords } from "./words";

const say = practiceWords;

interface Props extends TabProps {
  misconception?: string;
  /** Who is ticked at first. By default, those who hold it. */
  students?: number[];
  onClose(): void;
}

export function GivePractice({ view, nameOf, misconception, students, onClose }: Props) {
  const { channel, games } = useShell();
  const [known] = useState(view.grid?.misconceptions ?? []);
  const holders = (id?: string) => known.find((it) => it.id === id)?.students ?? [];
  const [chosen, choose] = useState(misconception ?? known[0]?.id ?? "");
  const [ticked, setTicked] = useState(students ?? holders(chosen));
  const change = (id: string) => {
    choose(id);
    if (holders(id).length) setTicked(holders(id));
  };
  const send = () => {
    channel.send("give_practice", { students: ticked, misconception: chosen });
    onClose();
  };
  const listed = view.students.filter(({ id, hasSeat }) => hasSeat || ticked.includes(id));
  return (
    <Overlay title={say.title} onClose={onClose}>
      <div class="fw-overlay-body">
        <Menu label={say.misconception} value={chosen} onChoose={change}>
          {known.map(({ id, game, label, students }) => (
            <option key={id} value={id}>
              {say.option(games[game]?.title ?? game, label, students.length)}
            </option>
          ))}
        </Menu>
        <fieldset class="fw-ticks" aria-label={say.who}>
          {listed
            .sort((one, other) => one.name.localeCompare(other.name))
            .map(({ id }) => (
              <label key={id} data-holds={holders(chosen).includes(id) || undefined}>
                <input
                  type="checkbox"
                  checked={ticked.includes(id)}
                  onChange={() => setTicked(toggled(ticked, id))}
                />
                <bdi translate={view.hidesNames}>{nameOf(id)}</bdi>
              </label>
            ))}
        </fieldset>
        <p class="fw-aside">{view.activity ? say.later : say.note}</p>
        <div class="fw-actions">
          <Button label={say.send(ticked.length)} look="primary" off={!ticked.length} onPress={send} />
        </div>
      </div>
    </Overlay>
  );
}

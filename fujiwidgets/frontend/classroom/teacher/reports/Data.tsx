// The class's data: its reports, where it is kept, and deleting it.

import { useShell } from "../../../context";
import { Button } from "../../../parts/controls/buttons";
import { DeleteClass } from "../Classes";
import type { TabProps } from "../props";
import { dataWords } from "../words";

const say = dataWords;

export function Data({ view }: TabProps) {
  const { channel } = useShell();
  return (
    <div class="fw-sheet">
      <div class="fw-actions">
        <Button label={say.csv} icon="down" onPress={() => channel.send("report", { form: "csv" })} />
        <Button label={say.summary} icon="down" onPress={() => channel.send("report", { form: "html" })} />
      </div>
      <p>
        {say.kept} <b translate={false}>{view.file}</b>
      </p>
      <div class="fw-actions">
        <DeleteClass id={view.id} name={view.name} />
      </div>
    </div>
  );
}

// Sets up a position of Fuji in the lesson editor: pick something up, and tap the map to put it down.

import { useState } from "preact/hooks";
import { Button } from "../../../parts/controls/buttons";
import type { PositionSetup } from "../../types";
import type { Layout } from "../wire";
import { MapGrid } from "./MapGrid";
import { TeamSetup } from "./TeamSetup";
import { type Tool, Tools } from "./Tools";
import { placingWords as say } from "./words";

export const fuji: PositionSetup = (props) => {
  const { names, place } = props;
  const layout = props.layout as Layout;
  const [tool, pickUp] = useState<Tool>({ verb: "flag", seat: props.learner ?? 0 });
  return (
    <div class="fw-placing fw-fuji-placing">
      <Tools layout={layout} names={names} tool={tool} onPick={pickUp} />
      <MapGrid
        layout={layout}
        names={names}
        canGrow={tool.verb === "ground"}
        onTap={(at) => place({ ...tool, at })}
      />
      <TeamSetup {...props} layout={layout} />
      <div class="fw-placing-tools">
        <Button label={say.rollAll} icon="die" onPress={() => place({ verb: "deal" })} />
      </div>
    </div>
  );
};

// What a notebook adds to a widget: its kernel's state, and what to draw without one.

import { useLayoutEffect, useState } from "preact/hooks";
import { onVoilaPage } from "../host/address";
import type { PythonState } from "../host/channel";
import type { ExtraScreenComponent } from "../screens";
import widget from "../widget";
import { Replay } from "./Replay";
import { Still } from "./Still";
import type { Placement, WidgetModel } from "./types";

function pythonState({ model, shared }: Placement): PythonState {
  const status = model.widget_manager?.kernel?.status ?? "";
  if (shared?.comm_live === false || /dead|restarting|terminating/.test(status)) return "gone";
  return status === "busy" ? "busy" : "silent";
}

function useTrait<Name extends "_offline" | "step">(model: WidgetModel, name: Name) {
  const [, setChanges] = useState(0);
  useLayoutEffect(() => {
    const changed = () => setChanges((count) => count + 1);
    model.on(`change:${name}`, changed);
    return () => model.off(`change:${name}`, changed);
  }, []);
  return model.get(name);
}

export function renderInNotebook(placement: Placement, ExtraScreen?: ExtraScreenComponent): () => void {
  const { model, el, games } = placement;
  const setStep = (step: number) => {
    model.set("step", step);
    model.save_changes();
  };
  const Offline = () => {
    const [view, step] = [useTrait(model, "_offline"), useTrait(model, "step")];
    if (view.screen === "still") return <Still view={view} />;
    return <Replay key={view.board.playbackId} view={view} step={step} onStep={setStep} />;
  };
  const needsPython = model.get("_offline").screen !== "replay";
  // Voila's visitors have no cells to run.
  if (needsPython && onVoilaPage()) return widget.render({ model, el, ExtraScreen });
  const python = () => pythonState(placement);
  const inForce = () => model.get("_offline").board?.rules;
  return widget.render({
    model,
    el,
    ExtraScreen,
    notebook: { games, Offline, needsPython, python, inForce },
  });
}

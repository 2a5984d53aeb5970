// The parts of anywidget's and ipywidgets' models that we use.

import type { Games, ReplayView, StillView } from "../wire";

export interface Bundle {
  key: string;
  script: string;
  style: string;
  games: Games;
}

/** The widget that holds the bundle. */
export interface BundleModel {
  get(name: "contents"): Bundle;
  /** False where there is no kernel, or after it has been restarted. Not every host says. */
  comm_live?: boolean;
}

interface Traits {
  _bundle: string;
  _offline: StillView | ReplayView;
  step: number;
}

export interface WidgetModel {
  get<Name extends keyof Traits>(name: Name): Traits[Name];
  set(name: "step", step: number): void;
  save_changes(): void;
  send(content: object | "bundle"): void;
  on(event: string, listener: (detail: never) => void): void;
  off(event: string, listener: (detail: never) => void): void;
  widget_manager: { get_model(id: string): Promise<BundleModel>; kernel?: { status?: string } | null };
}

export interface Placement {
  model: WidgetModel;
  el: HTMLElement;
  games: Games;
  shared?: BundleModel;
}

export interface FrontEnd {
  render(placement: Placement): () => void;
}

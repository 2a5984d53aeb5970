// What the exported page and its worker tell each other.

/** The export writes this into the page. Its addresses are relative to the page. */
export interface WorkerConfig {
  runtime: string;
  /** Of the runtime's two scripts. */
  ending: "js" | "mjs";
  course: string;
  bytes: number;
}

export type LoadingPhase = "fetching" | "starting" | "ready" | "failed";

export interface Progress {
  phase: LoadingPhase;
  fraction: number;
}

/** A reply from Python, as JSON, or news of the loading. */
export type FromWorker = string | Progress;

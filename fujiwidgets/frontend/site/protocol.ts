// The messages between the exported page and its Python worker.

/** The export writes this into the page. Its addresses are relative to the page. */
export interface WorkerConfig {
  runtime: string;
  /** The file extension of the runtime's two scripts. */
  ending: "js" | "mjs";
  course: string;
  bytes: number;
}

export type LoadingPhase = "fetching" | "starting" | "ready" | "failed";

export interface Progress {
  phase: LoadingPhase;
  fraction: number;
}

/** A reply from Python, as JSON, or a report of loading progress. */
export type FromWorker = string | Progress;

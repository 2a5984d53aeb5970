// The messages between the exported page and its Python worker.

export type LoadingPhase = "fetching" | "starting" | "ready" | "failed" | "too-old";

export interface Progress {
  phase: LoadingPhase;
  fraction: number;
}

/** A reply from Python, as JSON, or a report of loading progress. */
export type FromWorker = string | Progress;

/** The name of the cache that the service worker and Python's worker share. `site` is the page's folder. */
export const cacheName = (site: string) => `fujiwidgets ${site}`;

// Starts Python in a web worker, and then the service worker that serves its files on later visits.

import type { SitePlan } from "../wire";
import type { FromWorker, Progress } from "./protocol";

/** Sends a message, and gives its reply. Python answers each one, in order. */
export type Ask = <Answer>(message: object) => Promise<Answer>;

/** Resolves when Python can answer, which is never if `onProgress` is told of a failure. */
export function startPython(plan: SitePlan, onProgress: (progress: Progress) => void): Promise<Ask> {
  const worker = new Worker(plan.worker, { type: "module" });
  const waiting: ((reply: never) => void)[] = [];
  const ask: Ask = (message) =>
    new Promise((resolve) => {
      waiting.push(resolve);
      worker.postMessage(JSON.stringify(message));
    });
  worker.onerror = () => onProgress({ phase: "failed", fraction: 0 });
  worker.postMessage({ ...plan.python, site: new URL(".", location.href).href });
  return new Promise((resolve) => {
    worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
      if (typeof data === "string") waiting.shift()?.(JSON.parse(data) as never);
      else if (data.phase !== "ready") onProgress(data);
      else {
        resolve(ask);
        // There is none without HTTPS, and a browser may refuse it. The site then needs the network.
        navigator.serviceWorker?.register(plan.serviceWorker).catch(() => {});
      }
    };
  });
}

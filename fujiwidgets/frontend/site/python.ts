// Starts Python in a web worker, after the service worker that keeps its files.

import type { SitePlan } from "../wire";
import type { FromWorker, Progress } from "./protocol";

const ACTIVATION_TIMEOUT_MS = 3000;

/** Sends a message, and gives its reply. Python answers each one, in order. */
export type Ask = <Answer>(message: object) => Promise<Answer>;

/** Resolves when Python can answer, which is never if `onProgress` is told of a failure. */
export async function startPython(plan: SitePlan, onProgress: (progress: Progress) => void): Promise<Ask> {
  await registerServiceWorker(plan.serviceWorker);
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
      else if (data.phase === "ready") resolve(ask);
      else onProgress(data);
    };
  });
}

/** Call this before Python is fetched, so that its files get cached. It does nothing without HTTPS. */
async function registerServiceWorker(script: string): Promise<void> {
  try {
    const workers = navigator.serviceWorker;
    const activated = new Promise((resolve) => {
      workers.addEventListener("controllerchange", resolve);
      setTimeout(resolve, ACTIVATION_TIMEOUT_MS);
    });
    const isRegistered = workers.controller?.scriptURL === new URL(script, location.href).href;
    if (!isRegistered && !(await workers.register(script)).active) await activated;
  } catch {}
}

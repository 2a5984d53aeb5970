// The worker that runs Python, as the model that a widget expects.

import { Relay } from "../host/relay";
import type { FromWorker, Progress, Start } from "./protocol";

const PATIENCE_MS = 3000;

export class Engine extends Relay {
  private readonly worker: Worker;

  constructor(script: string, start: Start, onProgress: (progress: Progress) => void) {
    super();
    const inSite = (address: string) => new URL(address, location.href).href;
    this.worker = new Worker(script, { type: "module" });
    this.worker.onmessage = ({ data }: MessageEvent<FromWorker>) =>
      typeof data === "string" ? this.raise("msg:custom", JSON.parse(data)) : onProgress(data);
    this.worker.onerror = () => {
      onProgress({ stage: "failed", share: 0 });
      this.raise("connection", "dead");
    };
    this.worker.postMessage({ ...start, runtime: inSite(start.runtime), course: inSite(start.course) });
  }

  send(content: object): void {
    this.worker.postMessage(JSON.stringify(content));
  }
}

/** Done before Python is fetched, so that its files are kept as they pass. Without HTTPS there is no keeping. */
export async function keepOffline(script: string): Promise<void> {
  try {
    const workers = navigator.serviceWorker;
    const inCharge = new Promise((resolve) => {
      workers.addEventListener("controllerchange", resolve);
      setTimeout(resolve, PATIENCE_MS);
    });
    const isKept = workers.controller?.scriptURL === new URL(script, location.href).href;
    if (!isKept && !(await workers.register(script)).active) await inCharge;
  } catch {}
}

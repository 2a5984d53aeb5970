// A widget model that talks to Python in a web worker, and the service worker's registration.

import { Relay } from "../host/relay";
import type { WorkerConfig } from "../wire";
import type { FromWorker, Progress } from "./protocol";

const ACTIVATION_TIMEOUT_MS = 3000;

export class PythonWorker extends Relay {
  private readonly worker: Worker;

  constructor(script: string, config: WorkerConfig, onProgress: (progress: Progress) => void) {
    super();
    const inSite = (address: string) => new URL(address, location.href).href;
    this.worker = new Worker(script, { type: "module" });
    this.worker.onmessage = ({ data }: MessageEvent<FromWorker>) =>
      typeof data === "string" ? this.raise("msg:custom", JSON.parse(data)) : onProgress(data);
    this.worker.onerror = () => {
      onProgress({ phase: "failed", fraction: 0 });
      this.raise("connection", "dead");
    };
    this.worker.postMessage({ ...config, runtime: inSite(config.runtime), course: inSite(config.course) });
  }

  send(content: object): void {
    this.worker.postMessage(JSON.stringify(content));
  }
}

/** Call this before Python is fetched, so that its files get cached. It does nothing without HTTPS. */
export async function registerServiceWorker(script: string): Promise<void> {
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

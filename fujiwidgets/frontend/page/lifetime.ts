// What the slim and the full page share: noticing a lost kernel, and ending one that is no longer needed.

import type { IKernelConnection } from "@jupyterlab/services/lib/kernel/kernel";
import type { Connection } from "../host/channel";

const POLL_MS = 1000;
const MOST_RELOADS = 3;

export function endKernelWithPage(base: string, id: string): void {
  const xsrf = ensureXsrfCookie();
  addEventListener("pagehide", () => {
    navigator.sendBeacon(`${base}voila/api/shutdown/${id}`, new URLSearchParams({ _xsrf: xsrf }));
  });
  // A page that comes back from the browser's cache has lost its kernel.
  addEventListener("pageshow", (event) => event.persisted && location.reload());
}

/**
 * Loads a page again that lost its kernel before it could connect, and returns whether it did.
 * The new one has a kernel or waits for a seat. A notebook that has failed would only fail again.
 */
export function loadAgain(): boolean {
  const reloads: number = history.state?.reloads ?? 0;
  if (reloads >= MOST_RELOADS || document.querySelector(".fw-failed")) return false;
  history.replaceState({ reloads: reloads + 1 }, "");
  location.reload();
  return true;
}

/** Reports each change in a connection, until its kernel is dead. */
export function watch(connection: IKernelConnection, changed: (state: Connection) => void): void {
  let state: Connection = "connected";
  let hasConnected = connection.connectionStatus === "connected";

  function report(next: Connection): void {
    hasConnected ||= next === "connected";
    forgetReloads();
    if (state === "dead" || state === next) return;
    state = next;
    if (state === "dead" && !hasConnected && loadAgain()) return;
    changed(state);
    if (state === "reconnecting") pollUntilBack();
  }

  function forgetReloads(): void {
    if (hasConnected && history.state?.reloads) history.replaceState(null, "");
  }

  function askServer(): Promise<Response | null> {
    const url = `${connection.serverSettings.baseUrl}api/kernels/${connection.id}`;
    return fetch(url, { cache: "no-store" }).catch(() => null);
  }

  /** KernelConnection waits up to 30 s after a failed try, and by then the server has ended the kernel. */
  async function pollUntilBack(): Promise<void> {
    while (state === "reconnecting") {
      await pause();
      const answer = await askServer();
      if (state !== "reconnecting") return;
      if (answer?.status === 404) report("dead");
      else if (answer?.ok) await connection.reconnect().catch(() => {});
    }
  }

  /** KernelConnection says nothing when its very first try finds no kernel. */
  async function pollUntilOpen(): Promise<void> {
    await pause();
    if (hasConnected || state === "dead") return;
    if ((await askServer())?.status === 404) report("dead");
    else pollUntilOpen();
  }

  forgetReloads();
  pollUntilOpen();
  connection.connectionStatusChanged.connect((_, status) => {
    report(status === "connecting" ? "reconnecting" : status === "connected" ? "connected" : "dead");
  });
  connection.statusChanged.connect((_, status) => {
    // A restarted kernel has not run the notebook, so it counts as dead.
    if (["dead", "restarting", "autorestarting"].includes(status)) report("dead");
  });
  addEventListener("pagehide", () => {
    // Set without reporting it, so that no error banner flashes up as the page closes.
    state = "dead";
    connection.dispose();
  });
}

function pause(): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, POLL_MS));
}

/** A direct link sets no cookie, and without one the request that ends the kernel is refused. */
function ensureXsrfCookie(): string {
  const known = document.cookie.match(/(?:^|; )_xsrf=([^;]+)/)?.[1];
  if (known) return known;
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  const token = Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API needs HTTPS, which a classroom lacks
  document.cookie = `_xsrf=${token}; path=/; SameSite=Lax`;
  return token;
}

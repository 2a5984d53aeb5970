// The Voila page's connection to its kernel, and a model for each widget.

import { CommsOverSubshells } from "@jupyterlab/services/lib/kernel/comm";
import { KernelConnection } from "@jupyterlab/services/lib/kernel/default";
import type { IComm } from "@jupyterlab/services/lib/kernel/kernel";
import { ServerConnection } from "@jupyterlab/services/lib/serverconnection";
import type { Connection, Model } from "../host/channel";
import { Relay } from "../host/relay";

export type WidgetStates = Record<string, { state: { _anywidget_id?: string; children?: string[] } }>;

const POLL_MS = 1000;

/** One widget's messages, carried by its comm. */
class CommModel extends Relay {
  constructor(private readonly comm: IComm) {
    super();
    comm.onMsg = ({ content: { data } }) => {
      if (data.method === "custom") this.raise("msg:custom", data.content as object);
    };
  }

  send(content: object): void {
    this.comm.send({ method: "custom", content: content as never });
  }

  report(state: Connection): void {
    this.raise("connection", state);
  }
}

export class Kernel {
  private readonly connection: KernelConnection;
  private readonly models = new Map<string, CommModel>();
  private state: Connection = "connected";

  constructor(baseUrl: string, id: string) {
    const base = new URL(baseUrl, location.href).href;
    const xsrf = ensureXsrfCookie();
    this.connection = new KernelConnection({
      model: { id, name: "python3" },
      serverSettings: ServerConnection.makeSettings({ baseUrl: base, wsUrl: base.replace(/^http/, "ws") }),
      commsOverSubshells: CommsOverSubshells.Disabled,
    });
    this.connection.connectionStatusChanged.connect((_, status) => {
      this.report(status === "connecting" ? "reconnecting" : status === "connected" ? "connected" : "dead");
    });
    this.connection.statusChanged.connect((_, status) => {
      // A restarted kernel has not run the notebook, so it counts as dead.
      if (["dead", "restarting", "autorestarting"].includes(status)) this.report("dead");
    });
    addEventListener("pagehide", () => {
      navigator.sendBeacon(`${base}voila/api/shutdown/${id}`, new URLSearchParams({ _xsrf: xsrf }));
      // Set without reporting it, so that no error banner flashes up as the page closes.
      this.state = "dead";
      this.connection.dispose();
    });
    // A page that comes back from the browser's cache has lost its kernel.
    addEventListener("pageshow", (event) => event.persisted && location.reload());
  }

  model(id: string): Model {
    const model = this.models.get(id) ?? new CommModel(this.connection.createComm("jupyter.widget", id));
    this.models.set(id, model);
    return model;
  }

  /** Every widget's state. It includes a copy of the front end for each, so ask only when it is needed. */
  states(): Promise<WidgetStates> {
    const control = this.connection.createComm("jupyter.widget.control");
    return new Promise((resolve) => {
      control.onMsg = ({ content: { data } }) => resolve(data.states as unknown as WidgetStates);
      control.open({}, { version: "1.0.0" });
      control.send({ method: "request_states" });
    });
  }

  private report(state: Connection): void {
    if (this.state === "dead" || this.state === state) return;
    this.state = state;
    for (const model of this.models.values()) model.report(state);
    if (state === "reconnecting") this.pollUntilBack();
  }

  /** KernelConnection waits up to 30 s after a failed try, and by then the server has ended the kernel. */
  private async pollUntilBack(): Promise<void> {
    while (this.state === "reconnecting") {
      await new Promise((resolve) => setTimeout(resolve, POLL_MS));
      const { serverSettings, id } = this.connection;
      const answer = await fetch(`${serverSettings.baseUrl}api/kernels/${id}`, { cache: "no-store" }).catch(
        () => null,
      );
      if (this.state !== "reconnecting") return;
      if (answer?.status === 404) this.report("dead");
      else if (answer?.ok) await this.connection.reconnect().catch(() => {});
    }
  }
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

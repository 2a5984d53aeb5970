// The slim page's connection to its kernel, and a model for each widget.

import { CommsOverSubshells } from "@jupyterlab/services/lib/kernel/comm";
import { KernelConnection } from "@jupyterlab/services/lib/kernel/default";
import type { IComm } from "@jupyterlab/services/lib/kernel/kernel";
import { ServerConnection } from "@jupyterlab/services/lib/serverconnection";
import type { Connection, Model } from "../host/channel";
import { Relay } from "../host/relay";
import { endKernelWithPage, watch } from "./lifetime";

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

  constructor(baseUrl: string, id: string) {
    const base = new URL(baseUrl, location.href).href;
    this.connection = new KernelConnection({
      model: { id, name: "python3" },
      serverSettings: ServerConnection.makeSettings({ baseUrl: base, wsUrl: base.replace(/^http/, "ws") }),
      commsOverSubshells: CommsOverSubshells.Disabled,
    });
    endKernelWithPage(base, id);
    watch(this.connection, (state) => {
      for (const model of this.models.values()) model.report(state);
    });
  }

  model(id: string): Model {
    const model = this.models.get(id) ?? new CommModel(this.connection.createComm("jupyter.widget", id));
    this.models.set(id, model);
    return model;
  }
}

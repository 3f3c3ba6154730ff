import type { RequestListener } from "node:http";
import { InputError } from "../input/input-error.ts";
import { type Listener, listen } from "./listen.ts";
import type { Guest } from "./metadata-endpoint.ts";

const MOST_PORTS = 1000;

/** A port for each instance that was given one, since SDKs drop any path from their metadata endpoint. */
export class MetadataPorts {
  private readonly listeners = new Map<string, Promise<Listener>>();

  constructor(
    private readonly host: string,
    private readonly handlerFor: (guest: Guest) => RequestListener,
  ) {}

  /** Opens the instance's port, or gives the one that it has. Port 0 is any free one. */
  async open(accountId: string, instanceId: string, port = 0): Promise<number> {
    const key = `${accountId}/${instanceId}`;
    let opening = this.listeners.get(key);
    if (!opening) {
      if (this.listeners.size >= MOST_PORTS) {
        throw new InputError(
          `a server holds at most ${MOST_PORTS} metadata ports; close some, or use Host names`,
          "too-large",
        );
      }
      opening = listen(this.host, port).then((listener) => {
        listener.serve(this.handlerFor({ accountId, instanceId }));
        return listener;
      });
      this.listeners.set(key, opening);
      opening.catch(() => this.listeners.delete(key));
    }
    const listener = await opening;
    if (port !== 0 && port !== listener.port) {
      throw new InputError(
        `${instanceId} already has the metadata port ${listener.port}; close that first`,
        "conflict",
      );
    }
    return listener.port;
  }

  /** Closes an instance's port, all of an account's, or all. */
  async close(accountId?: string, instanceId?: string): Promise<void> {
    const chosen = [...this.listeners].filter(([key]) => {
      const [account, instance] = key.split("/");
      return account === (accountId ?? account) && instance === (instanceId ?? instance);
    });
    for (const [key] of chosen) this.listeners.delete(key);
    await Promise.allSettled(chosen.map(async ([, listener]) => (await listener).close()));
  }
}

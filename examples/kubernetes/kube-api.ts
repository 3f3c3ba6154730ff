import type { IncomingMessage } from "node:http";
import { Agent, request } from "node:https";
import { text } from "node:stream/consumers";

/** A client of the API server, by path. */
export class KubeApi {
  private readonly agent: Agent;

  /** `signal` ends every request, watches too. */
  constructor(
    private readonly url: string,
    ca: string,
    private readonly token: string,
    private readonly signal: AbortSignal,
  ) {
    this.agent = new Agent({ ca, keepAlive: true });
    signal.addEventListener("abort", () => this.agent.destroy());
  }

  async isReady(): Promise<boolean> {
    return (await text(await this.open("GET", "/readyz"))) === "ok";
  }

  get<Answer>(path: string): Promise<Answer> {
    return this.send("GET", path);
  }

  create<Answer>(collection: string, object: object): Promise<Answer> {
    return this.send("POST", collection, object);
  }

  /** Creates an object, or sets the given fields of the one that exists. */
  apply<Answer>(path: string, object: object): Promise<Answer> {
    return this.send("PATCH", `${path}?fieldManager=stand-in&force=true`, object, "application/apply-patch+yaml");
  }

  /** A strategic merge: conditions are matched by their type, and null removes a field. */
  patch<Answer>(path: string, patch: object): Promise<Answer> {
    return this.send("PATCH", path, patch, "application/strategic-merge-patch+json");
  }

  async delete(path: string, options: object): Promise<void> {
    await this.send("DELETE", path, options);
  }

  /** Gives the changes to a collection after a version, until the server ends the watch. */
  async *watch<Item>(path: string, resourceVersion: string): AsyncGenerator<{ type: string; object: Item }> {
    const response = await this.open("GET", `${path}?watch=true&resourceVersion=${resourceVersion}`);
    let unfinished = "";
    for await (const chunk of response.setEncoding("utf8")) {
      const lines = (unfinished + chunk).split("\n");
      unfinished = lines.pop() ?? "";
      for (const line of lines) yield JSON.parse(line);
    }
  }

  private async send<Answer>(method: string, path: string, body?: object, type?: string): Promise<Answer> {
    return JSON.parse(await text(await this.open(method, path, body, type)));
  }

  private async open(method: string, path: string, body?: object, type = "application/json") {
    this.signal.throwIfAborted();
    const payload = body ? JSON.stringify(body) : "";
    const headers = {
      Authorization: `Bearer ${this.token}`,
      "Content-Type": type,
      "Content-Length": Buffer.byteLength(payload),
    };
    const response = await new Promise<IncomingMessage>((resolve, reject) => {
      request(this.url + path, { method, headers, agent: this.agent }, resolve)
        .on("error", reject)
        .end(payload);
    });
    if ((response.statusCode ?? 500) < 300) return response;
    throw new Error(`${method} ${path}: ${response.statusCode} ${await text(response)}`);
  }
}

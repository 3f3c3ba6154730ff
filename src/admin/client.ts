import type { z } from "zod";
import type { routes } from "./routes.ts";

type Routes = typeof routes;
type Body<Name extends keyof Routes> = z.input<NonNullable<Routes[Name]["body"]>>;
type Query<Name extends keyof Routes> = z.input<NonNullable<Routes[Name]["query"]>>;
type Answer<Name extends keyof Routes> = Promise<z.output<Routes[Name]["answer"]>>;

/** The admin API's refusal. */
export class AdminError extends Error {
  override readonly name = "AdminError";

  constructor(
    readonly status: number,
    readonly code: string,
    message: string,
  ) {
    super(message);
  }
}

export interface AdminOptions {
  /** 12 digits; the default account if absent. */
  account?: string;
  token?: string;
}

/** The admin API of a running server, for one account. */
export class AdminClient {
  constructor(
    readonly url: string,
    private readonly options: AdminOptions = {},
  ) {}

  /** The same server's admin API for another account. */
  forAccount(account: string): AdminClient {
    return new AdminClient(this.url, { ...this.options, account });
  }

  health(): Answer<"health"> {
    return this.send("GET", "/health");
  }

  /** Starts the account again from a bundled seed's name or a seed document, else from the start-up seed. */
  reset(seed?: Body<"reset">["seed"]): Answer<"reset"> {
    return this.send("POST", "/reset", { seed });
  }

  /** Adds a seed document to the account, and gives the ids of what it made. */
  seed(seed: Body<"addSeed">): Answer<"addSeed"> {
    return this.send("POST", "/seed", seed);
  }

  state(): Answer<"getState"> {
    return this.send("GET", "/state");
  }

  /** Resolves once a resource has a state, or a fault has some hits. */
  wait(condition: Query<"wait">): Answer<"wait"> {
    return this.send("GET", "/wait", undefined, condition);
  }

  settings(): Answer<"getSettings"> {
    return this.send("GET", "/settings");
  }

  changeSettings(settings: Body<"changeSettings">): Answer<"changeSettings"> {
    return this.send("PATCH", "/settings", settings);
  }

  clock(): Answer<"getClock"> {
    return this.send("GET", "/clock");
  }

  changeClock(clock: Body<"changeClock">): Answer<"changeClock"> {
    return this.send("PATCH", "/clock", clock);
  }

  /** Moves the clock on by a duration such as `"90s"`. */
  advance(by: string): Answer<"advanceClock"> {
    return this.send("POST", "/clock/advance", { by });
  }

  /** Advances until every transition that is not stalled has ended. */
  settle(): Answer<"settleClock"> {
    return this.send("POST", "/clock/settle");
  }

  addFault(fault: Body<"addFault">): Answer<"addFault"> {
    return this.send("POST", "/faults", fault);
  }

  faults(): Answer<"listFaults"> {
    return this.send("GET", "/faults");
  }

  fault(id: string): Answer<"getFault"> {
    return this.send("GET", `/faults/${encodeURIComponent(id)}`);
  }

  deleteFault(id: string): Answer<"deleteFault"> {
    return this.send("DELETE", `/faults/${encodeURIComponent(id)}`);
  }

  deleteFaults(): Answer<"deleteFaults"> {
    return this.send("DELETE", "/faults");
  }

  /** Makes something happen outside the client, now or `after` a while. */
  event(event: Body<"addEvent">): Answer<"addEvent"> {
    return this.send("POST", "/events", event);
  }

  /** A page of the journal, oldest first. */
  requests(query: Query<"listRequests"> = {}): Answer<"listRequests"> {
    return this.send("GET", "/requests", undefined, query);
  }

  /** Why a resource is as it is. `region` is where the client looks for it. */
  explain(id: string, region?: string): Answer<"explainResource"> {
    return this.send("GET", `/explain/${encodeURIComponent(id)}`, undefined, { region });
  }

  /** What the client has done wrong, by all rules but those in `off`. */
  findings(off: string[] = []): Answer<"listFindings"> {
    return this.send("GET", "/findings", undefined, { off: off.join(",") || undefined });
  }

  overview(query: Query<"getOverview"> = {}): Answer<"getOverview"> {
    return this.send("GET", "/overview", undefined, query);
  }

  checkpoints(): Answer<"listCheckpoints"> {
    return this.send("GET", "/checkpoints");
  }

  saveCheckpoint(name: string): Answer<"saveCheckpoint"> {
    return this.send("PUT", `/checkpoints/${encodeURIComponent(name)}`);
  }

  restoreCheckpoint(name: string): Answer<"restoreCheckpoint"> {
    return this.send("POST", `/checkpoints/${encodeURIComponent(name)}/restore`);
  }

  deleteCheckpoint(name: string): Answer<"deleteCheckpoint"> {
    return this.send("DELETE", `/checkpoints/${encodeURIComponent(name)}`);
  }

  accounts(): Answer<"listAccounts"> {
    return this.send("GET", "/accounts");
  }

  deleteAccount(id: string): Answer<"deleteAccount"> {
    return this.send("DELETE", `/accounts/${encodeURIComponent(id)}`);
  }

  /** Opens a port that serves an instance's metadata, for `AWS_EC2_METADATA_SERVICE_ENDPOINT`. */
  openMetadata(instanceId: string, port?: number): Answer<"openMetadata"> {
    return this.send("POST", `/instances/${encodeURIComponent(instanceId)}/metadata`, { port });
  }

  closeMetadata(instanceId: string): Answer<"closeMetadata"> {
    return this.send("DELETE", `/instances/${encodeURIComponent(instanceId)}/metadata`);
  }

  private async send<Result>(method: string, path: string, body?: object, query: object = {}): Promise<Result> {
    const { account, token } = this.options;
    const url = new URL(`/_admin${path}`, this.url);
    for (const [name, value] of Object.entries({ account, ...query })) {
      if (value !== undefined) url.searchParams.set(name, String(value));
    }
    const response = await fetch(url, {
      method,
      headers: { "Content-Type": "application/json", ...(token && { Authorization: `Bearer ${token}` }) },
      body: body && JSON.stringify(body),
    });
    const answer = (await response.json().catch(() => undefined)) as
      | { error?: { code: string; message: string } }
      | undefined;
    if (response.ok && answer) return answer as Result;
    const { code = "unexpected", message = `${url.origin} answered ${response.status}, not as ec2sim does` } =
      answer?.error ?? {};
    throw new AdminError(response.status, code, message);
  }
}

import { Accounts, DEFAULT_ACCOUNT } from "../accounts/accounts.ts";
import type { StartUp } from "../accounts/start-up.ts";
import { AdminClient } from "../admin/client.ts";
import { validate } from "../input/validate.ts";
import { readSeed } from "../seed/read-seed.ts";
import { wallTime } from "../time/clock.ts";
import { browserGuard } from "./browser-guard.ts";
import { listen, originOf } from "./listen.ts";
import { MetadataPorts } from "./metadata-ports.ts";
import { optionsSchema, type ServerOptions } from "./options.ts";
import { guestRouter, router } from "./router.ts";
import { allActions } from "./services.ts";

/** What an AWS SDK client needs to reach one account, as in `new EC2Client(clientConfig)`. */
export interface ClientConfig {
  endpoint: string;
  region: string;
  credentials: { accessKeyId: string; secretAccessKey: string };
}

export interface Server {
  url: string;
  /** For the default account, in its seed's region. */
  readonly clientConfig: ClientConfig;
  admin: AdminClient;
  close(): Promise<void>;
}

/** Starts ec2sim in this process. */
export async function startServer(options: ServerOptions = {}): Promise<Server> {
  const { host = "127.0.0.1", port = 0, data, adminToken, ...rest } = validate(optionsSchema, options, "options");
  const startUp = await startUpOf(rest);
  const guard = await browserGuard(host);
  // The port comes first, so that a start that fails on it leaves no seeded database behind.
  const listener = await listen(host, port);
  let accounts: Accounts;
  try {
    accounts = new Accounts(startUp, data);
  } catch (error) {
    await listener.close();
    throw error;
  }
  const metadataPorts = new MetadataPorts(host, (guest) => guestRouter(accounts, guard, guest));
  listener.serve(router({ accounts, metadataPorts }, guard, adminToken));
  const url = originOf(host, listener.port);
  let closed: Promise<void> | undefined;
  return {
    url,
    get clientConfig() {
      return {
        endpoint: url,
        region: accounts.get(DEFAULT_ACCOUNT).cloud.homeRegion.get(),
        credentials: { accessKeyId: DEFAULT_ACCOUNT, secretAccessKey: "ec2sim" },
      };
    },
    admin: new AdminClient(url, { token: adminToken }),
    close() {
      closed ??= Promise.all([listener.close(), metadataPorts.close()]).then(() => accounts.close());
      return closed;
    },
  };
}

export async function startUpOf({
  seed = {},
  clock = "real",
  startTime,
  timing,
  randomSeed = 0,
}: ServerOptions): Promise<StartUp> {
  return {
    seed: typeof seed === "string" ? await readSeed(seed) : seed,
    seedName: typeof seed === "string" ? seed : "seed",
    clock,
    // A manual clock starts every account, and every reset, at the same time.
    startTime: startTime ? Date.parse(startTime) : clock === "manual" ? wallTime() : undefined,
    timing,
    randomSeed,
    actions: allActions,
  };
}

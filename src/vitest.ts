import { test as base, type TestAPI } from "vitest";
import { type AdminClient, type ClientConfig, type Seed, type Server, startServer } from "./index.ts";
import { readSeed } from "./seed/read-seed.ts";

/** An account that no other test sees, on a manual clock of its own. */
export interface TestAccount {
  url: string;
  /** For this account, in its seed's region, as in `new EC2Client(clientConfig)`. */
  clientConfig: ClientConfig;
  admin: AdminClient;
}

export interface Fixtures {
  ec2sim: TestAccount;
  /** What each account starts from: a bundled seed's name, a file, or a seed document. Empty unless overridden. */
  seed: string | Seed;
  /** The server that holds the accounts, one for each worker. */
  ec2simServer: Server;
}

let accountsMade = 0;

/** Vitest's `test`, with an account for each test that asks for `ec2sim`. */
export const test: TestAPI<Fixtures> = base.extend<Fixtures>({
  ec2simServer: [
    // biome-ignore lint/correctness/noEmptyPattern: vitest reads a fixture's dependencies from this pattern.
    async ({}, use) => {
      const server = await startServer({ clock: "manual" });
      await use(server);
      await server.close();
    },
    { scope: "worker" },
  ],
  seed: {},
  ec2sim: async ({ ec2simServer: server, seed }, use) => {
    const document = typeof seed === "string" ? await readSeed(seed) : seed;
    const account = String(++accountsMade).padStart(12, "0");
    const admin = server.admin.forAccount(account);
    await admin.reset(document);
    const { endpoint, region, credentials } = server.clientConfig;
    const clientConfig = {
      endpoint,
      region: document.region ?? region,
      credentials: { ...credentials, accessKeyId: account },
    };
    await use({ url: server.url, clientConfig, admin });
    await admin.deleteAccount(account);
  },
});

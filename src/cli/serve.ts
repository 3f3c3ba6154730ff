import { Command } from "commander";
import { optionsSchema, type ServerOptions } from "../server/options.ts";
import { flag } from "./flag.ts";

const { shape } = optionsSchema;

export const serve = new Command("serve")
  .description("serve the EC2 API and the admin API")
  .addOption(flag("--host <host>", "the address to listen on", shape.host).default("127.0.0.1"))
  .addOption(flag("--port <port>", "the port to listen on; 0 picks a free one", shape.port).default(4597))
  .addOption(flag("--seed <name|file>", "the world to start from: a bundled seed, or a YAML or JSON file", shape.seed))
  .addOption(flag("--data <dir>", "keep accounts in this folder, not in memory", shape.data))
  .addOption(flag("--clock <real|manual>", "a manual clock moves only when it is told to", shape.clock).default("real"))
  .addOption(flag("--start-time <iso>", "the time at which an account's clock starts (default: now)", shape.startTime))
  .addOption(
    flag("--timing <instant|fast|aws>", "how long transitions take (default: the seed's, or fast)", shape.timing),
  )
  .addOption(flag("--random-seed <n>", "the source of ids, jitter and chance", shape.randomSeed).default(0))
  .addOption(flag("--admin-token <token>", "require this bearer token on the admin API", shape.adminToken))
  .action(async (options: ServerOptions) => {
    const { startServer } = await import("../server/start-server.ts");
    const server = await startServer(options);
    for (const signal of ["SIGTERM", "SIGINT"]) process.once(signal, () => void server.close());
    console.log(`ec2sim listening on ${server.url}`);
  });

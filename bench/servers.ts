import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { Connection, formOf } from "./connection.ts";

const file = (path: string) => fileURLToPath(new URL(path, import.meta.url));

export interface Running {
  name: string;
  port: number;
  url: string;
  /** Resident memory. */
  megabytes(): number;
  stop(): Promise<void>;
}

const children = new Set<ChildProcess>();
process.on("exit", () => {
  for (const child of children) child.kill();
});

function running(name: string, child: ChildProcess, port: number): Running {
  return {
    name,
    port,
    url: `http://127.0.0.1:${port}`,
    megabytes: () => Number(execFileSync("ps", ["-o", "rss=", "-p", String(child.pid)])) / 1024,
    async stop() {
      child.kill();
      await once(child, "exit");
    },
  };
}

/** Resolves when the program has printed its line. */
async function startNode(name: string, args: string[]): Promise<Running> {
  const child = spawn(process.execPath, args, { stdio: ["ignore", "pipe", "inherit"] });
  children.add(child);
  const [line] = await Promise.race([once(child.stdout, "data"), once(child, "exit")]);
  const port = /:(\d+)\n/.exec(String(line))?.[1];
  if (!port) throw new Error(`${name} did not start`);
  return running(name, child, Number(port));
}

export const startEc2sim = (...flags: string[]) =>
  startNode("ec2sim", [file("../dist/cli/main.js"), "serve", "--port", "0", ...flags]);

export const startBare = () => startNode("bare `node:http`", [file("bare-server.cjs")]);

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

/** A peer from PATH, or nothing, with a notice, if it is not there. */
async function startPeer(name: string, command: (port: number) => { argv: string[]; env: object }): Promise<Running[]> {
  const port = await freePort();
  const {
    argv: [program = "", ...args],
    env,
  } = command(port);
  const child = spawn(program, args, {
    stdio: "ignore",
    env: { ...process.env, AWS_EC2_METADATA_DISABLED: "true", ...env },
  });
  if (
    !(await once(child, "spawn").then(
      () => true,
      () => false,
    ))
  ) {
    console.log(`Skipped ${name}: ${program} is not on PATH.`);
    return [];
  }
  children.add(child);
  while (child.exitCode === null) {
    const connection = new Connection(port);
    const isUp = await connection.post(formOf("DescribeRegions")).catch(() => false);
    connection.close();
    if (isUp) return [running(name, child, port)];
    await sleep(200);
  }
  throw new Error(`${name} did not start`);
}

export async function startPeers(): Promise<Running[]> {
  const ministack = startPeer("ministack", (port) => ({
    argv: ["ministack"],
    env: {
      BIND_HOST: "127.0.0.1",
      GATEWAY_PORT: String(port),
      LOG_LEVEL: "ERROR",
      SFTP_ENABLED: "0",
      IOT_MTLS_ENABLED: "0",
      // With a Docker engine in reach it would remove containers at its start.
      DOCKER_HOST: "unix:///nonexistent",
    },
  }));
  const moto = startPeer("moto", (port) => ({ argv: ["moto_server", "-H", "127.0.0.1", "-p", String(port)], env: {} }));
  return (await Promise.all([ministack, moto])).flat();
}

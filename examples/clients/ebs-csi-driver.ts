import { spawn } from "node:child_process";
import { appendFileSync, existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { ClientConfig } from "ec2sim";
import { environmentFor } from "./client-environment.ts";
import { CsiClient } from "./csi-client.ts";
import { goDependencyFolder, goProgram } from "./go-program.ts";
import { killAtExit } from "./kill-at-exit.ts";

/** The Go module, under test/clients, that pins the driver's release. */
export const DRIVER_MODULE = "ebs-csi-v1.63.0";

const START_TIMEOUT_MS = 60_000;

export type DriverOptions = {
  /** The server, account and region that the driver calls. */
  clientConfig: ClientConfig;
  /** A build of the driver; the pinned release if absent. */
  program?: string;
  flags?: string[];
  /** More variables for the process. */
  environment?: Record<string, string>;
  /** A file that also gets all that the process prints. */
  logFile?: string;
} & ({ mode?: "controller" } | { mode: "node" | "all" /** Its instance's metadata. */; metadataUrl: string });

export interface Driver {
  csi: CsiClient;
  socket: string;
  /** All that the process has printed. */
  log(): string;
  /** Resolves when the process has ended, for any reason. */
  ended: Promise<void>;
  stop(): Promise<void>;
}

/** Builds the release that a module pins unless that is done, and gives its path. */
export function buildDriver(module = DRIVER_MODULE, signal?: AbortSignal): Promise<string> {
  return goProgram(module, "github.com/kubernetes-sigs/aws-ebs-csi-driver/cmd", signal);
}

let specFolder: Promise<string> | undefined;

/** Starts the unchanged EBS CSI driver as a process of its own, and resolves once it listens. */
export async function startDriver(options: DriverOptions): Promise<Driver> {
  const program = options.program ?? (await buildDriver());
  specFolder ??= goDependencyFolder(DRIVER_MODULE, "github.com/container-storage-interface/spec");
  const protoFile = join(await specFolder, "csi.proto");

  const folder = mkdtempSync(join(tmpdir(), "csi-"));
  const socket = join(folder, "csi.sock");
  const csi = new CsiClient(socket, protoFile);
  const args = [options.mode ?? "controller", `--endpoint=unix://${socket}`, ...(options.flags ?? [])];
  const child = spawn(program, args, { env: driverEnvironment(options), stdio: ["ignore", "pipe", "pipe"] });

  let log = "";
  let running = true;
  const append = (text: unknown) => {
    log += String(text);
    if (options.logFile) appendFileSync(options.logFile, String(text));
  };
  child.stdout.on("data", append);
  child.stderr.on("data", append);
  child.on("error", append);
  const kill = () => child.kill("SIGKILL");
  killAtExit(child);
  const ended = new Promise((resolve) => child.on("close", resolve)).then(() => {
    running = false;
  });

  const stop = async () => {
    csi.close();
    kill();
    await ended;
    rmSync(folder, { recursive: true, force: true });
  };

  const deadline = Date.now() + START_TIMEOUT_MS;
  while (!existsSync(socket)) {
    if (!running || Date.now() > deadline) {
      await stop();
      throw new Error(`${program} did not start to listen:\n${log}`);
    }
    await sleep(25);
  }
  return { csi, socket, log: () => log, ended, stop };
}

function driverEnvironment(options: DriverOptions): NodeJS.ProcessEnv {
  // With metadata enabled and no endpoint, the SDK would ask the real metadata address.
  const metadataUrl = "metadataUrl" in options ? options.metadataUrl : undefined;
  return {
    ...options.environment,
    ...environmentFor(options.clientConfig),
    AWS_EC2_ENDPOINT: options.clientConfig.endpoint,
    ...(metadataUrl && {
      AWS_EC2_METADATA_DISABLED: "false",
      AWS_EC2_METADATA_SERVICE_ENDPOINT: metadataUrl,
    }),
  };
}

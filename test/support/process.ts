import { spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { EC2 } from "@aws-sdk/client-ec2";
import { AdminClient } from "../../src/admin/client.ts";
import { test as base } from "./fixtures.ts";

const MAIN = fileURLToPath(new URL("../../dist/cli/main.js", import.meta.url));

function launch(args: string[], env = {}) {
  const child = spawn(process.execPath, [MAIN, ...args], { env });
  const output = { stdout: "", stderr: "" };
  for (const stream of ["stdout", "stderr"]) {
    child[stream].setEncoding("utf8").on("data", (text) => {
      output[stream] += text;
    });
  }
  const ended = once(child, "close").then(([code, signal]) => ({ code, signal, ...output }));
  const stop = (signal = "SIGTERM") => {
    child.kill(signal);
    return ended;
  };
  return { child, ended, stop };
}

async function whenListening({ child, ended, stop }: ReturnType<typeof launch>) {
  const [line] = await Promise.race([once(child.stdout, "data"), ended.then(({ stderr }) => [stderr])]);
  const url = /^ec2sim listening on (\S+)/.exec(line)?.[1];
  if (!url) throw new Error(`ec2sim did not start: ${line}`);
  const credentials = { accessKeyId: "test", secretAccessKey: "test" };
  const ec2 = new EC2({ endpoint: url, region: "us-east-1", credentials, maxAttempts: 1 });
  return { url, ec2, admin: new AdminClient(url, {}), stop };
}

interface Ec2sim {
  /** Runs the command to its end. */
  run(args: string[], env?: object): ReturnType<typeof launch>["ended"];
  /** Starts `serve`, on a free port unless told otherwise, and waits until it listens. */
  serve(args?: string[], env?: object): ReturnType<typeof whenListening>;
}

/** Adds the built command, run with no variables but the given ones. Its processes end with the test. */
export const test = base.extend<{ ec2sim: Ec2sim }>({
  ec2sim: async ({ task: _ }, use) => {
    const launched = [];
    const start = (args, env) => {
      launched.push(launch(args, { EC2SIM_PORT: "0", ...env }));
      return launched.at(-1);
    };
    await use({
      run: (args, env) => start(args, env).ended,
      serve: (args = [], env = {}) => whenListening(start(["serve", ...args], env)),
    });
    await Promise.all(launched.map(({ stop }) => stop("SIGKILL")));
  },
});

import { spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { AdminClient } from "../../src/admin/client.ts";

const MAIN = fileURLToPath(new URL("../../dist/cli/main.js", import.meta.url));

/** The built server on a data folder, as a process that a test can limit or kill. */
export async function serveFolder(folder: string, ...flags: string[]) {
  const args = [MAIN, "serve", "--port", "0", "--data", folder, "--clock", "manual", "--timing", "instant", ...flags];
  const child = spawn(process.execPath, args, { env: {}, stdio: ["ignore", "pipe", "inherit"] });
  const ended = once(child, "exit");
  const [line] = await Promise.race([once(child.stdout, "data"), ended]);
  const url = /listening on (\S+)/.exec(line)?.[1];
  if (!url) throw new Error(`ec2sim did not start on ${folder}`);
  return {
    pid: child.pid,
    admin: new AdminClient(url, {}),
    async post(Action: string, params = {}) {
      const body = new URLSearchParams({ Action, Version: "2016-11-15", ...params });
      const response = await fetch(url, { method: "POST", body });
      return { status: response.status, text: await response.text() };
    },
    kill() {
      child.kill("SIGKILL");
      return ended;
    },
  };
}

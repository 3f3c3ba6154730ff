import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { clientEnvironment, findProgram } from "../clients/client-environment.ts";
import { test as base } from "../support/process.ts";
import { ROOT } from "./pages.ts";

/** A sample's text with a test's own server in place of the default one. */
function pointedAt({ url }, text) {
  const pointed = text.replaceAll("http://127.0.0.1:4597", url);
  if (/:4597\b/.test(pointed)) throw new Error(`This sample would reach the default port:\n${text}`);
  return pointed;
}

const AsyncFunction = (async () => {}).constructor;

/** Runs a TypeScript sample that has no imports or annotations, with the names that it takes for granted. */
export const evaluate = (text, names) => AsyncFunction(...Object.keys(names), text)(...Object.values(names));

export const test = base.extend({
  /**
   * Runs a script in bash, in the test's folder, against a cloud, and gives its stdout. It rejects at the first command
   * that fails, which for curl includes an HTTP error. What still runs ends with the test.
   */
  shell: async ({ folder, skip }, use) => {
    skip(!findProgram("bash") || !findProgram("curl"), "bash or curl is not on PATH");
    const bin = join(folder, "bin");
    mkdirSync(bin);
    symlinkSync(join(ROOT, "dist/cli/main.js"), join(bin, "ec2sim"));
    writeFileSync(join(folder, ".curlrc"), "fail\nsilent\nshow-error\n");
    const running = new Set<number>();

    await use(async (cloud, script, { cwd = folder, env = {} } = {}) => {
      const inherited = Object.entries(clientEnvironment(cloud)).filter(([name]) => !name.startsWith("EC2SIM_"));
      const child = spawn("bash", ["-euo", "pipefail", "-c", pointedAt(cloud, script)], {
        cwd,
        detached: true,
        stdio: ["ignore", "pipe", "pipe"],
        env: {
          ...Object.fromEntries(inherited),
          PATH: bin + delimiter + process.env.PATH,
          CURL_HOME: folder,
          EC2SIM_URL: cloud.url,
          EC2SIM_PORT: "0",
          ...env,
        },
      });
      running.add(child.pid);
      const closed = once(child, "close").finally(() => running.delete(child.pid));
      const [stdout, stderr, [status]] = await Promise.all([child.stdout.toArray(), child.stderr.toArray(), closed]);
      if (status !== 0) throw new Error(`The sample ended with ${status}:\n${Buffer.concat(stderr)}`);
      return Buffer.concat(stdout).toString();
    });
    for (const group of running) process.kill(-group, "SIGKILL");
  },
});

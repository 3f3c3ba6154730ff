import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect } from "vitest";
import { test as base, buildFirst, kubectlFor, manifest } from "./cluster-fixtures.ts";

const MAIN = fileURLToPath(new URL("../../examples/kubernetes/main.ts", import.meta.url));

buildFirst();

const test = base.extend({
  /** The command's temporary folder, which every process of its cluster names in its arguments. */
  folder: async ({ task: _ }, use) => {
    const folder = mkdtempSync(join(tmpdir(), "k8s-"));
    await use(folder);
    rmSync(folder, { recursive: true });
  },
  command: async ({ folder }, use) => {
    let stop = async () => {};
    await use((args, PATH = process.env.PATH) => {
      const env = { ...process.env, PATH, TMPDIR: folder };
      const child = spawn(process.execPath, ["--import", "tsx", MAIN, ...args], { env });
      const output = { stdout: "", stderr: "" };
      for (const stream of ["stdout", "stderr"]) {
        child[stream].on("data", (text) => {
          output[stream] += text;
        });
      }
      const ended = once(child, "close").then(([code]) => ({ code, ...output }));
      stop = (signal) => {
        child.kill(signal);
        return ended;
      };
      return { output, ended, stop };
    });
    await stop();
  },
});

const processesIn = (folder) =>
  execFileSync("ps", ["-A", "-ww", "-o", "args="], { encoding: "utf8" })
    .split("\n")
    .filter((line) => line.includes(folder));

const leftIn = (folder) => [
  ...processesIn(folder),
  ...readdirSync(folder).filter((name) => /^(ec2sim|csi)-/.test(name)),
];

test("the command replays the 2024 incident with provisioned volumes, and Ctrl-C leaves nothing", async ({
  command,
  folder,
}) => {
  const { output, stop } = command(["--seed", "attach-stall", "--csinode-delay", "30"]);
  await expect.poll(() => output.stdout).toContain("EC2SIM_URL");
  const [, kubeconfig, url] = /^export KUBECONFIG=(.+)\nexport EC2SIM_URL=(.+)\n$/.exec(output.stdout);
  const kubectl = kubectlFor(kubeconfig);
  expect(processesIn(folder).length).toBeGreaterThanOrEqual(7);

  await kubectl("apply", "-f", manifest("gp3-wait-for-first-consumer"), "-f", manifest("many-volumes"));
  const attached = async () => (await kubectl("get", "volumeattachments")).match(/ true /g)?.length;
  await expect.poll(attached, { interval: 2000 }).toBe(26);
  await expect
    .poll(() => kubectl("describe", "pod", "many-volumes"), { interval: 2000 })
    .toContain("FailedAttachVolume");
  expect((await fetch(`${url}/_admin/health`)).status).toBe(200);

  expect(await stop("SIGINT")).toMatchObject({ code: 0 });
  expect(leftIn(folder)).toEqual([]);
});

test("SIGTERM in the middle of the start leaves nothing", async ({ command, folder }) => {
  const { stop } = command([]);
  await expect.poll(() => processesIn(folder).join()).toContain("kube-apiserver");

  expect(await stop("SIGTERM")).toMatchObject({ code: 0, stdout: "" });
  expect(leftIn(folder)).toEqual([]);
});

test("a program that fails ends the start with its last words, and leaves nothing", async ({ command, folder }) => {
  writeFileSync(join(folder, "kube-scheduler"), "#!/bin/sh\necho no such flag\nexit 1\n", { mode: 0o755 });

  const { code, stderr } = await command([], folder + delimiter + process.env.PATH).ended;
  expect(stderr).toContain("error: kube-scheduler ended:\nno such flag");
  expect(code).toBe(1);
  expect(leftIn(folder)).toEqual([]);
});

test("missing programs are named, with their packages", async ({ command, folder }) => {
  const { code, stderr } = await command([], folder).ended;
  expect(stderr).toMatch(/not on PATH: etcd, kube-apiserver, .*conda-forge packages: etcd kubernetes-server/);
  expect(code).toBe(1);
});

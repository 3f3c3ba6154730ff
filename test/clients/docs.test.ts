import { existsSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, vi } from "vitest";
import { CsiClient } from "../../examples/clients/csi-client.ts";
import { buildDriver, DRIVER_MODULE, startDriver } from "../../examples/clients/ebs-csi-driver.ts";
import { goDependencyFolder, hasGo } from "../../examples/clients/go-program.ts";
import { blockWith, ROOT } from "../docs/pages.ts";
import { evaluate, test } from "../docs/run-sample.ts";
import { findProgram } from "./client-environment.ts";
import { buildDriverFirst } from "./driver-fixtures.ts";

buildDriverFirst();

const NODE = "i-09f01efff96b2f7d4";
const AS_SERVED = { seed: "attach-stall", clock: "real", startTime: undefined };
const DRIVER_PAGE = "docs/ebs-csi-driver.md";

test("the README's first volume stalls, and explain says what the comment says", async ({
  start,
  shell,
  folder,
  skip,
}) => {
  skip(!findProgram("aws"), "aws is not on PATH");
  const { text } = blockWith("README.md", "aws ec2 attach-volume");
  // Offline, npx can find the command only in the clone. Without scripts, it builds nothing under the other tests.
  const env = { npm_config_offline: "true", npm_config_ignore_scripts: "true", npm_config_cache: join(folder, "npm") };
  const output = await shell(await start(AS_SERVED), text, { cwd: ROOT, env });
  for (const words of /# … (.*) …/.exec(text)[1].split(" … ")) expect(output).toContain(words);
});

test("the import sample writes a seed of the same instances", async ({ start, shell, folder, skip }) => {
  skip(!findProgram("aws"), "aws is not on PATH");
  await shell(await start(AS_SERVED), blockWith("docs/cli.md", "ec2sim import").text);
  const copy = await start({ seed: join(folder, "cluster.yaml") });
  expect(await copy.instance(NODE)).toMatchObject({ InstanceType: "m6i.large" });
});

test("the driver's two commands start a controller and a node service", async ({ start, shell, folder, skip }) => {
  skip(!hasGo || !findProgram("jq"), "go or jq is not on PATH");
  symlinkSync(await buildDriver(), join(folder, "bin/aws-ebs-csi-driver"));
  const spec = await goDependencyFolder(DRIVER_MODULE, "github.com/container-storage-interface/spec");
  const cloud = await start(AS_SERVED);
  // Should a sample forget its metadata endpoint, the driver still asks nobody but this server.
  const env = { AWS_EC2_METADATA_DISABLED: "false", AWS_EC2_METADATA_SERVICE_ENDPOINT: cloud.url };
  const [controller, node] = ["controller", "node"].map((mode) =>
    blockWith(DRIVER_PAGE, `aws-ebs-csi-driver ${mode}`).text.replace("unix:///tmp", `unix://${folder}`),
  );
  const connect = async (script, name) => {
    const socket = join(folder, name);
    await Promise.race([shell(cloud, script, { env }), vi.waitUntil(() => existsSync(socket), { timeout: 60_000 })]);
    const csi = new CsiClient(socket, join(spec, "csi.proto"));
    onTestFinished(() => csi.close());
    return csi;
  };

  const csi = await connect(controller, "controller.sock");
  const { volumeId } = await csi.createVolume({ name: "pvc-1", zone: "us-west-1b" });
  expect(await cloud.volume(volumeId)).toMatchObject({ State: "available" });

  const exports = controller.match(/^export .*\n/gm).join("");
  expect(await (await connect(exports + node, "node.sock")).nodeInfo()).toMatchObject({ nodeId: NODE });
});

test("the driver's TypeScript sample rejects as its comment says", async ({ start, skip }) => {
  skip(!hasGo, "go is not on PATH");
  const { text } = blockWith(DRIVER_PAGE, "await startDriver");
  const sample = evaluate(text, {
    startServer: async (options) => (await start({ ...AS_SERVED, ...options })).server,
    startDriver: async (options) => {
      const driver = await startDriver(options);
      onTestFinished(() => driver.stop());
      return driver;
    },
  });
  await expect(sample).rejects.toThrow(/rejects: (.*)/.exec(text)[1]);
});

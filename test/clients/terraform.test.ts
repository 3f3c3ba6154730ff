import { copyFileSync, existsSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect } from "vitest";
import { test } from "../support/fixtures.ts";
import { clientEnvironment, findProgram, run } from "./client-environment.ts";

const program = findProgram("tofu") ?? findProgram("terraform");
// Where conda-forge's build of the provider lies, beside the program.
const plugins = process.env.TF_PLUGINS ?? (program && join(dirname(program), "..", "plugins"));
const missing = !program
  ? "neither tofu nor terraform is on PATH"
  : !existsSync(plugins) && "TF_PLUGINS names no provider folder";

/** The example in a folder of its own, initialised from the local provider alone. */
async function workspace(cloud, folder) {
  copyFileSync(new URL("../../examples/terraform/main.tf", import.meta.url), join(folder, "main.tf"));
  const config = join(folder, "cli.tfrc");
  writeFileSync(
    config,
    `provider_installation {\n  filesystem_mirror {\n    path = ${JSON.stringify(plugins)}\n  }\n}\n`,
  );
  const env = clientEnvironment(cloud, {
    TF_CLI_CONFIG_FILE: config,
    CHECKPOINT_DISABLE: "1",
    TF_INPUT: "0",
    TF_CLI_ARGS: "-no-color",
  });
  const tofu = (command) =>
    run(program, command.split(" "), { cwd: folder, env }).then(
      ({ stdout }) => stdout,
      (error) => Promise.reject(new Error(`${command} failed:\n${error.stdout}${error.stderr}`)),
    );
  await tofu("init");
  return tofu;
}

test("the example applies through a stall, stays as planned, resizes, imports and goes", async ({
  start,
  folder,
  skip,
}) => {
  skip(Boolean(missing), missing);
  const cloud = await start({ seed: { region: "us-east-2" }, clock: "real", startTime: undefined });
  const { admin, ec2 } = cloud;
  const tofu = await workspace(cloud, folder);

  const stall = await admin.addFault({ match: { action: "AttachVolume" }, effect: { type: "stall" } });
  // It changes nothing, and counts the provider's looks at the attachment: one before it attaches, then its polls.
  const looks = await admin.addFault({
    match: { action: "DescribeVolumes", params: { "Filter.*.Name": "attachment.device" } },
    effect: { type: "latency", delay: "0s" },
  });
  const applying = tofu("apply -auto-approve");
  const polled = admin.wait({ fault: looks.id, hits: 4, timeout: "5m" });
  expect(await Promise.race([applying.then(() => "applied"), polled.then(() => "waiting")])).toBe("waiting");
  expect((await admin.findings()).findings.map(({ rule }) => rule)).toEqual(["stalled-attachment"]);
  await admin.deleteFault(stall.id);
  expect(await applying).toContain("14 added, 0 changed, 0 destroyed");
  expect(await tofu("plan -detailed-exitcode")).toContain("No changes.");

  const { volume, database, vpc } = JSON.parse(await tofu("output -json"));
  expect(await cloud.attachmentState(volume.value)).toBe("attached");
  expect(await tofu("apply -auto-approve -var data_size=20")).toContain("0 added, 1 changed, 0 destroyed");
  expect((await cloud.volume(volume.value)).Size).toBe(20);

  const imports = {
    "aws_ebs_volume.data": volume.value,
    "aws_instance.database": database.value,
    "aws_vpc.main": vpc.value,
  };
  await tofu(`state rm ${Object.keys(imports).join(" ")}`);
  const blocks = Object.entries(imports).map(([to, id]) => `import {\n  to = ${to}\n  id = "${id}"\n}\n`);
  writeFileSync(join(folder, "imports.tf"), blocks.join(""));
  expect(await tofu("apply -auto-approve -var data_size=20")).toContain("3 imported, 0 added, 0 changed, 0 destroyed");

  expect(await tofu("destroy -auto-approve -var data_size=20")).toContain("14 destroyed");
  await admin.settle();
  const { instances, volumes } = await admin.state();
  expect(instances.map(({ state }) => state)).toEqual(["terminated", "terminated"]);
  expect(volumes).toEqual([]);
  expect((await ec2.describeSnapshots({ OwnerIds: ["self"] })).Snapshots).toEqual([]);
  expect((await ec2.describeLaunchTemplates({})).LaunchTemplates).toEqual([]);
  expect((await ec2.describeNetworkInterfaces({})).NetworkInterfaces).toEqual([]);
  expect((await ec2.describeVpcs({})).Vpcs).toMatchObject([{ IsDefault: true }]);
  // The provider's one mistake: each read of an image asks for its UEFI data as if it were an instance.
  expect((await admin.findings()).findings).toMatchObject([
    { rule: "futile-retry", message: expect.stringContaining("GetInstanceUefiData") },
  ]);
}, 900_000);

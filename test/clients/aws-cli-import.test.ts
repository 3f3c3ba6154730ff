import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { test } from "../support/process.ts";
import { clientEnvironment, findProgram, run } from "./client-environment.ts";

const program = findProgram("aws");

test("a cluster imported from the AWS CLI's output is the same cluster", async ({ ec2sim, start, folder, skip }) => {
  skip(!program, "aws is not on PATH");
  const cloud = await start({ seed: "device-names" });
  const save = async (command) => {
    const file = join(folder, `${command}.json`);
    writeFileSync(file, (await run(program, ["ec2", command], { env: clientEnvironment(cloud) })).stdout);
    return file;
  };
  const files = await Promise.all(["describe-volumes", "describe-instances"].map(save));
  const seed = join(folder, "seed.yaml");
  expect(await ec2sim.run(["import", ...files, "--output", seed])).toMatchObject({ code: 0, stderr: "" });

  const [original, copy] = [await cloud.admin.state(), await (await start({ seed })).admin.state()];
  expect(copy.instances).toEqual(original.instances);
  expect(new Set(copy.volumes)).toEqual(new Set(original.volumes));
});

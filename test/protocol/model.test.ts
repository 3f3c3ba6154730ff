import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { inputPaths, shapesOf } from "../../src/protocol/model.ts";
import { packageFile } from "../../src/store/package-files.ts";

test("the committed model is what the generator gives", () => {
  const script = packageFile("scripts/generate-model.ts");
  const generated = execFileSync(process.execPath, ["--import", "tsx", script, "--stdout"], { encoding: "utf8" });
  expect(readFileSync(packageFile("schema/ec2-model.txt"), "utf8").split("\n")).toEqual(generated.split("\n"));
});

test("only EC2's actions are actions", () => {
  expect(shapesOf("AttachVolume").input).toBe("AttachVolumeRequest");
  for (const name of [
    "",
    "attachvolume",
    "Attach",
    "Volume",
    "constructor",
    "NAME",
    "AttachVolume AttachVolumeRequest",
  ]) {
    expect(() => shapesOf(name), name).toThrow("is not valid for this web service");
  }
});

test("input paths use the SDK's names and pass through lists", () => {
  expect(inputPaths("RunInstances")).toEqual(
    expect.arrayContaining(["Placement.AvailabilityZone", "BlockDeviceMappings.Ebs.VolumeSize", "DryRun"]),
  );
});

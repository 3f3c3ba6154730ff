import { mkdtempSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll } from "vitest";
import { DRIVER_MODULE } from "../../examples/clients/ebs-csi-driver.ts";
import { goProgram, hasGo } from "../../examples/clients/go-program.ts";
import { clientEnvironment, run } from "./client-environment.ts";
import { buildDriverFirst, test } from "./driver-fixtures.ts";

buildDriverFirst();

let sanity = "";
beforeAll(async () => {
  if (hasGo) sanity = await goProgram(DRIVER_MODULE, "./sanity");
});

// The specs that fail on EC2 too, each with the cause that its failure has to show.
const EXCEPTIONS = {
  "Controller Service CreateVolume should fail when the volume source snapshot is not found":
    /api error Invalid.*non-existing-snapshot-id/,
  "Controller Service ValidateVolumeCapabilities should fail when the requested volume does not exist":
    /api error InvalidVolume\.NotFound/,
  "ListSnapshots should return empty when the specified snapshot id does not exist": /api error Invalid.*none-exist-id/,
  "ListSnapshots should return next token when a limited number of entries are requested": /MaxResults/,
  "DeleteSnapshot should succeed when an invalid snapshot id is used": /api error Invalid.*reallyfakesnapshotid/,
  "ModifyVolume should fail if volume does not exist": /api error Invalid.*non-existing-volume-id/,
};

// This spec uses the volume name of an earlier one, and so its client token, which EC2 holds spent after the
// volume's deletion. In a process of its own it gets a fresh name.
const CLONE = "should create volume from an existing source volume";
/** Each part is a pattern to focus on, then those to skip. */
const PARTS = [
  [CLONE],
  ["\\bController Service", CLONE],
  ["\\[Controller Server\\]|Identity Service", "Controller Service"],
];

test("csi-sanity's controller specs pass, but for six that cannot on EC2", async ({
  world,
  driver,
  folder,
  expect,
}) => {
  const runPart = async (patterns) => {
    const cloud = await world();
    // With no topology asked for, the driver puts volumes in the first zone, so the node is there.
    const { url: metadataUrl } = await cloud.admin.openMetadata(await cloud.node("m6i.large"));
    // Without batching: with it, the first look-up of a missing instance is Internal, not NotFound.
    const { socket } = await driver(cloud, { mode: "all", metadataUrl, flags: ["--metadata-sources=imds"] });
    const output = mkdtempSync(join(folder, "part-"));
    await run(sanity, [socket, output, ...patterns], { env: clientEnvironment(cloud) });
    return JSON.parse(readFileSync(join(output, "results.json"), "utf8"));
  };

  const results = (await Promise.all(PARTS.map(runPart))).flat();
  const messages = (...states) =>
    results
      .filter(({ state }) => states.includes(state))
      .map(({ spec, message }) => [spec.replace(" [Controller Server]", ""), message]);

  expect(Object.fromEntries(messages("failed", "panicked", "timedout"))).toEqual(
    Object.fromEntries(Object.entries(EXCEPTIONS).map(([spec, cause]) => [spec, expect.stringMatching(cause)])),
  );
  expect(new Set(messages("skipped").map(([, reason]) => reason))).toEqual(
    new Set([
      "GetCapacity not supported",
      "ListVolumes not supported",
      "ControllerPublishVolume.readonly field not supported",
      "testnodevolumeattachlimit not enabled",
    ]),
  );
  expect(messages("passed")).toHaveLength(50);
});

// Keeps a data folder of the present format in test/store/formats/, with what this version reads from it. Run it once
// for each new migration, and never again for a released one.
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { EC2 } from "@aws-sdk/client-ec2";
import { startServer } from "ec2sim";
import { packageFile } from "../src/store/package-files.ts";

const InstanceId = "i-09f01efff96b2f7d4";
const zone = "us-west-1b";
const READS = [
  "Instances",
  "Volumes",
  "VolumesModifications",
  "Snapshots",
  "Images",
  "NetworkInterfaces",
  "Vpcs",
  "Subnets",
  "SecurityGroups",
  "RouteTables",
  "KeyPairs",
  "LaunchTemplates",
  "Tags",
] as const;

const data = mkdtempSync(join(tmpdir(), "ec2sim-"));
const server = await startServer({ data, seed: "attach-stall", clock: "manual", startTime: "2026-01-01T00:00:00Z" });
const { admin } = server;
const ec2 = new EC2(server.clientConfig);

const TagSpecifications = [{ ResourceType: "volume" as const, Tags: [{ Key: "Name", Value: "données" }] }];
const { VolumeId } = await ec2.createVolume({
  AvailabilityZone: zone,
  Size: 4,
  ClientToken: "kept",
  TagSpecifications,
});
const { Vpc } = await ec2.createVpc({ CidrBlock: "10.1.0.0/16" });
await ec2.createSubnet({ VpcId: Vpc?.VpcId, CidrBlock: "10.1.0.0/24" });
await ec2.createKeyPair({ KeyName: "kept", KeyType: "ed25519" });
await ec2.createLaunchTemplate({ LaunchTemplateName: "kept", LaunchTemplateData: { InstanceType: "t3.nano" } });
await ec2.createImage({ InstanceId, Name: "kept" });
await admin.settle();
await admin.saveCheckpoint("early");

// An attachment without a slot, a transition that a fault holds, one under way, and an event to come.
const { volumes } = await admin.seed({ volumes: [{ count: 26, zone, attach: { instance: InstanceId } }] });
await ec2.attachVolume({ VolumeId, InstanceId, Device: "/dev/sdf" });
await admin.addFault({ match: { action: "CreateSnapshot" }, effect: { type: "stall" } });
await ec2.createSnapshot({ VolumeId });
await ec2.modifyVolume({ VolumeId, Size: 8 });
await admin.event({ type: "force-detach", volume: volumes[0] ?? "", after: "1h" });

const { requests } = await admin.requests();
const answers: Record<string, object> = {};
for (const kind of READS) {
  const { $metadata, ...answer } = await (
    ec2[`describe${kind}`] as (request: object) => Promise<{ $metadata: object }>
  )({});
  answers[`describe${kind}`] = answer;
}
const expected = { volume: VolumeId, state: await admin.state(), clock: await admin.clock(), requests, answers };
ec2.destroy();
await server.close();

const kept = packageFile(`test/store/formats/${readdirSync(packageFile("schema/migrations")).length}`);
mkdirSync(kept, { recursive: true });
writeFileSync(join(kept, "expected.json.gz"), gzipSync(JSON.stringify(expected)));
for (const file of readdirSync(data).filter((name) => name.endsWith(".sqlite"))) {
  writeFileSync(join(kept, `${file}.gz`), gzipSync(readFileSync(join(data, file))));
}
rmSync(data, { recursive: true });

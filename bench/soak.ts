// Creates and deletes resources for a million requests, or as many as the argument says, and prints the server's memory.
import { AdminClient } from "../src/admin/client.ts";
import { Connection, formOf } from "./connection.ts";
import { startEc2sim } from "./servers.ts";

const REQUESTS = Number(process.argv[2] ?? 1_000_000);
const REPORTS = 20;
const CLIENTS = 8;
const zone = "us-east-1a";

const server = await startEc2sim("--clock", "manual", "--timing", "instant");
const admin = new AdminClient(server.url, {});
const connections = Array.from({ length: CLIENTS }, () => new Connection(server.port));
let sent = 0;

/** Sends a request, and gives the text of one element of its answer. */
async function call(connection: Connection, action: string, params: Record<string, string>, element = "requestId") {
  sent++;
  const xml = String(await connection.call(formOf(action, params)));
  return new RegExp(`<${element}>([^<]*)`).exec(xml)?.[1] ?? "";
}

const tagged = (type: string) => ({
  "TagSpecification.1.ResourceType": type,
  "TagSpecification.1.Tag.1.Key": "Name",
  "TagSpecification.1.Tag.1.Value": `${type}-${sent}`,
});

/** An instance's life, with four volumes that come and go, one of them with a snapshot. */
async function live(connection: Connection, ImageId: string): Promise<void> {
  const launch = {
    ImageId,
    InstanceType: "m5.large",
    MinCount: "1",
    MaxCount: "1",
    "Placement.AvailabilityZone": zone,
  };
  const once = (type: string) => ({ ClientToken: `token-${sent}`, ...tagged(type) });
  const InstanceId = await call(connection, "RunInstances", { ...launch, ...once("instance") }, "instanceId");
  for (const letter of "fghi") {
    const volume = { AvailabilityZone: zone, Size: "1", ...once("volume") };
    const VolumeId = await call(connection, "CreateVolume", volume, "volumeId");
    await call(connection, "AttachVolume", { VolumeId, InstanceId, Device: `/dev/sd${letter}` });
    if (letter === "f") {
      const SnapshotId = await call(connection, "CreateSnapshot", { VolumeId, ...tagged("snapshot") }, "snapshotId");
      await call(connection, "DeleteSnapshot", { SnapshotId });
    }
    await call(connection, "DetachVolume", { VolumeId });
    await call(connection, "DeleteVolume", { VolumeId });
  }
  await call(connection, "TerminateInstances", { "InstanceId.1": InstanceId });
}

const amazonLinux = { "Filter.1.Name": "name", "Filter.1.Value.1": "al2023-*-x86_64" };
const image = await call(connections[0] as Connection, "DescribeImages", amazonLinux, "imageId");
await admin.changeSettings({ throttling: { "*": { capacity: 1000, refill: 1000 } } });

console.log("| Requests | Resident MB | Seconds |\n|---|---|---|");
const start = performance.now();
for (let report = 1; report <= REPORTS; report++) {
  while (sent < (REQUESTS * report) / REPORTS) {
    const { id } = await admin.addFault({
      match: { action: "AttachVolume" },
      when: { probability: 0.2 },
      effect: { type: "stall" },
    });
    await Promise.all(connections.map((connection) => live(connection, image)));
    await admin.deleteFault(id);
    // Terminated instances go after an hour. Spent tokens outlast that, so they reach their bound by number.
    await admin.advance("15s");
  }
  console.log(`| ${sent} | ${server.megabytes().toFixed(0)} | ${((performance.now() - start) / 1000).toFixed(0)} |`);
}
for (const connection of connections) connection.close();
await server.stop();

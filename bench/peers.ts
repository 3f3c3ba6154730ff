import { Connection, formOf } from "./connection.ts";
import { figure, printTable, ratesOf, type Work } from "./measure.ts";
import { type Running, startBare, startEc2sim, startPeers } from "./servers.ts";

const WORKERS = 16;
const ZONE = "us-east-1a";
const PAGE = 500;

const idIn = (body: Buffer, prefix: string) => new RegExp(`>(${prefix}-[0-9a-f]+)<`).exec(body.toString())?.[1] ?? "";

const createVolume = (name: string) =>
  formOf("CreateVolume", {
    AvailabilityZone: ZONE,
    Size: "1",
    VolumeType: "gp3",
    "TagSpecification.1.ResourceType": "volume",
    "TagSpecification.1.Tag.1.Key": "Name",
    "TagSpecification.1.Tag.1.Value": name,
  });

/** Gives a server, through the API, 500 tagged volumes and an instance for each worker. */
async function furnish(server: Running) {
  const connection = new Connection(server.port);
  const volumes: string[] = [];
  for (let i = 0; i < PAGE; i++) volumes.push(idIn(await connection.call(createVolume(`data-${i}`)), "vol"));
  const ImageId = idIn(
    await connection.call(formOf("DescribeImages", { "Filter.1.Name": "architecture", "Filter.1.Value.1": "x86_64" })),
    "ami",
  );
  const launch = formOf("RunInstances", {
    ImageId,
    InstanceType: "m5.large",
    MinCount: "1",
    MaxCount: "1",
    "Placement.AvailabilityZone": ZONE,
  });
  const instances: string[] = [];
  for (let i = 0; i < WORKERS; i++) instances.push(idIn(await connection.call(launch), "i"));

  const byId = volumes.map((id) => formOf("DescribeVolumes", { "VolumeId.1": id }));
  const page = formOf("DescribeVolumes", { MaxResults: String(PAGE) });
  const bodies = { byId: await connection.call(byId[0] ?? ""), page: await connection.call(page) };
  connection.close();
  let turn = 0;
  const works = {
    byId: (it) => it.call(byId[turn++ % PAGE] ?? ""),
    page: (it) => it.call(page),
    async cycle(it, worker) {
      const VolumeId = idIn(await it.call(createVolume("cycle")), "vol");
      const attachment = { VolumeId, InstanceId: instances[worker] ?? "", Device: "/dev/sdf" };
      await it.call(formOf("AttachVolume", attachment));
      await it.call(formOf("DetachVolume", attachment));
      await it.call(formOf("DeleteVolume", { VolumeId }));
    },
  } satisfies Record<string, Work>;
  return { ...server, bodies, works };
}

/** The same work on ec2sim, its peers, and a bare server that returns ec2sim's bytes. */
export async function comparePeers(): Promise<void> {
  const servers = await Promise.all([await startEc2sim("--timing", "instant"), ...(await startPeers())].map(furnish));
  const [ours] = servers;
  const bare = await startBare();
  if (!ours) return;

  async function row(label: string, job: "byId" | "page" | "cycle", scale = (_bytes: number) => 1) {
    const contenders = servers.map(({ port, works, bodies }) => ({
      port,
      work: works[job] as Work,
      bytes: bodies.page.length,
    }));
    if (ours && job !== "cycle") {
      await fetch(bare.url, { method: "PUT", body: ours.bodies[job] });
      contenders.push({ port: bare.port, work: ours.works[job], bytes: ours.bodies.page.length });
    }
    const rates = (await ratesOf(contenders, job === "page" ? 2 : WORKERS)).map(
      (rate, i) => rate * scale(contenders[i]?.bytes ?? 0),
    );
    const [own = 0, ...peers] = rates.slice(0, servers.length);
    const limit = rates[servers.length];
    const ratios = [peers.length > 0 ? figure(own / Math.max(...peers)) : "", limit ? figure(own / limit) : ""];
    return [label, ...[own, ...peers].map(figure), limit ? figure(limit) : "", ...ratios];
  }

  printTable("Against peers", [
    ["", ...servers.map(({ name }) => name), bare.name, "÷ faster peer", "÷ bare"],
    await row("DescribeVolumes by id, a second", "byId"),
    await row("A page of 500 volumes, MB a second", "page", (bytes) => bytes / 1e6),
    await row("Create, attach, detach, delete, a second", "cycle"),
  ]);
  await Promise.all([...servers, bare].map((server) => server.stop()));
}

import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Seed } from "ec2sim";
import { Connection, formOf } from "./connection.ts";
import { figure, printTable, timesOf } from "./measure.ts";
import { startEc2sim } from "./servers.ts";

const VOLUMES_EACH = 25;
const RUNS = 2000;

const idOf = (prefix: string, n: number) =>
  `${prefix}-0${((n * 2_654_435_761) % 2 ** 32).toString(16).padStart(8, "0")}00000000`;
const zoneOf = (node: number) => `us-east-1${"abc"[node % 3]}`;

/** Every volume has a name of its own, and a tag that they all share. */
function worldOf(nodes: number): Seed {
  return {
    instances: Array.from({ length: nodes }, (_, n) => ({
      id: idOf("i", n),
      type: "m6i.large",
      zone: zoneOf(n),
      tags: { role: "worker" },
    })),
    volumes: Array.from({ length: nodes * VOLUMES_EACH }, (_, n) => ({
      id: idOf("vol", n),
      zone: zoneOf(n % nodes),
      type: "gp3",
      tags: { CSIVolumeName: `pvc-${n}`, cluster: "demo" },
      attach: { instance: idOf("i", n % nodes) },
    })),
  };
}

async function open(nodes: number) {
  const folder = mkdtempSync(join(tmpdir(), "ec2sim-bench-"));
  const seed = join(folder, "world.json");
  writeFileSync(seed, JSON.stringify(worldOf(nodes)));
  const start = performance.now();
  const server = await startEc2sim("--seed", seed, "--timing", "instant");
  const seconds = (performance.now() - start) / 1000;
  rmSync(folder, { recursive: true });

  const connection = new Connection(server.port);
  const describe = (params: Record<string, string>) => connection.call(formOf("DescribeVolumes", params));
  const filtered = (name: string, value: string) => describe({ "Filter.1.Name": name, "Filter.1.Value.1": value });
  // 26 volumes to a node, and 100 to a page, leave full last pages in both worlds.
  let lastPage: Record<string, string> = { MaxResults: "100" };
  for (let token: string | undefined = ""; token !== undefined; ) {
    if (token) lastPage = { ...lastPage, NextToken: token };
    token = /<nextToken>(.*?)</.exec((await describe(lastPage)).toString())?.[1];
  }
  const spare =
    /vol-\w+/.exec(
      (await connection.call(formOf("CreateVolume", { AvailabilityZone: zoneOf(0), Size: "1" }))).toString(),
    )?.[0] ?? "";

  let turn = 0;
  const some = (count: number) => (turn++ * 7919) % count;
  const tasks = {
    "A volume by id": () => describe({ "VolumeId.1": idOf("vol", some(nodes * VOLUMES_EACH)) }),
    "A volume by tag": () => filtered("tag:CSIVolumeName", `pvc-${some(nodes * VOLUMES_EACH)}`),
    "An instance's volumes": () => filtered("attachment.instance-id", idOf("i", some(nodes))),
    "An instance by id": () => connection.call(formOf("DescribeInstances", { "InstanceId.1": idOf("i", some(nodes)) })),
    async "An attach and a detach"() {
      const InstanceId = idOf("i", 3 * some(Math.floor(nodes / 3)));
      await connection.call(formOf("AttachVolume", { VolumeId: spare, InstanceId, Device: "/dev/sdf" }));
      await connection.call(formOf("DetachVolume", { VolumeId: spare }));
    },
    "The last page of 100": () => describe(lastPage),
  };
  return { server, connection, seconds, tasks };
}

/** The same requests in the largest Kubernetes cluster and in a hundredth of it. */
export async function compareSizes(): Promise<void> {
  const worlds = [await open(50), await open(5000)] as const;
  const [small, large] = worlds;
  const rows = [];
  for (const name of Object.keys(small.tasks) as (keyof typeof small.tasks)[]) {
    const [few = 0, many = 0] = await timesOf([small.tasks[name], large.tasks[name]], RUNS);
    rows.push([`${name}, ms`, figure(few), figure(many), figure(many / few)]);
  }
  printTable("By size", [
    ["", "50 instances, 1,250 volumes", "5,000 instances, 125,000 volumes", "Ratio"],
    ...rows,
    ["Start with that seed, s", ...worlds.map(({ seconds }) => figure(seconds)), ""],
    ["Memory afterwards, MB", ...worlds.map(({ server }) => figure(server.megabytes())), ""],
  ]);
  for (const { connection, server } of worlds) {
    connection.close();
    await server.stop();
  }
}

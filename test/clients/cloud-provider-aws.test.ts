import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect } from "vitest";
import { goProgram, hasGo } from "../../examples/clients/go-program.ts";
import { test as base } from "../support/fixtures.ts";
import { clientEnvironment, run } from "./client-environment.ts";

const WORKER = "i-09f01efff96b2f7d4";
const node = { name: "ip-10-0-65-208.us-west-1.compute.internal", providerID: `aws:///us-west-1b/${WORKER}` };
const PODS = "100.96.1.0/24";
const ROLE = "arn:aws:iam::210987654321:role/cloud-controller";

let program: string;
beforeAll(async () => {
  if (hasGo) program = await goProgram("cloud-provider-aws-v1.36.2", "./report");
});

const test = base.extend({
  cloud: async ({ start, skip }, use) => {
    skip(!hasGo, "go is not on PATH");
    await use(await start({ seed: "attach-stall" }));
  },
  /** Gives a function that makes one call of a provider with these `[Global]` settings. */
  providerWith: async ({ cloud, folder }, use) => {
    await use((settings, environment = {}) => {
      const config = join(folder, "cloud.conf");
      const override = { Service: "EC2", Region: "us-west-1", URL: cloud.url, SigningRegion: "us-west-1" };
      writeFileSync(
        config,
        section("Global", settings) + section('ServiceOverride "ec2"', { ...override, SigningName: "ec2" }),
      );
      const env = clientEnvironment(cloud, environment);
      return async (call, request = {}) =>
        JSON.parse((await run(program, [JSON.stringify({ config, call, nodes: [node], ...request })], { env })).stdout);
    });
  },
  /** A provider that runs outside the cluster, with the VPC's route table tagged as the cluster's. */
  provider: async ({ cloud, providerWith }, use) => {
    const { VpcId, SubnetId } = await cloud.instance(WORKER);
    const { RouteTables } = await cloud.ec2.describeRouteTables({ Filters: [{ Name: "vpc-id", Values: [VpcId] }] });
    await cloud.ec2.createTags({
      Resources: [RouteTables[0].RouteTableId],
      Tags: [{ Key: "kubernetes.io/cluster/demo", Value: "owned" }],
    });
    await use(providerWith({ Region: "us-west-1", VPC: VpcId, SubnetID: SubnetId, KubernetesClusterID: "demo" }));
  },
});

const section = (name, settings) =>
  `[${name}]\n${Object.entries(settings)
    .map(([key, value]) => `${key} = ${value}\n`)
    .join("")}`;

test("a new node, known by its name, gets its provider id, type, zone and addresses", async ({ provider }) => {
  expect(await provider("InstanceMetadata", { nodes: [{ name: node.name }] })).toEqual({
    ProviderID: node.providerID,
    InstanceType: "m6i.large",
    Zone: "us-west-1b",
    Region: "us-west-1",
    NodeAddresses: [
      { type: "InternalIP", address: "10.0.65.208" },
      { type: "InternalDNS", address: node.name },
      { type: "Hostname", address: node.name },
    ],
    AdditionalLabels: { "topology.k8s.aws/zone-id": expect.stringMatching(/^usw1-az\d$/) },
  });
});

test("a node's addresses are those of each interface in order, then its public ones", async ({ cloud, provider }) => {
  const { Instances } = await cloud.ec2.runInstances({
    ImageId: await cloud.image(),
    InstanceType: "m5.large",
    MinCount: 1,
    MaxCount: 1,
  });
  await cloud.settle();
  const it = await cloud.instance(Instances[0].InstanceId);
  const { NetworkInterface: second } = await cloud.ec2.createNetworkInterface({
    SubnetId: it.SubnetId,
    SecondaryPrivateIpAddressCount: 1,
  });
  await cloud.ec2.attachNetworkInterface({
    NetworkInterfaceId: second.NetworkInterfaceId,
    InstanceId: it.InstanceId,
    DeviceIndex: 1,
  });
  await cloud.settle();

  const nodes = [{ name: it.PrivateDnsName, providerID: `aws:///${it.Placement.AvailabilityZone}/${it.InstanceId}` }];
  expect((await provider("InstanceMetadata", { nodes })).NodeAddresses).toEqual([
    { type: "InternalIP", address: it.PrivateIpAddress },
    { type: "InternalIP", address: second.PrivateIpAddress },
    { type: "InternalIP", address: second.PrivateIpAddresses[1].PrivateIpAddress },
    { type: "ExternalIP", address: it.PublicIpAddress },
    { type: "InternalDNS", address: it.PrivateDnsName },
    { type: "Hostname", address: it.PrivateDnsName },
    { type: "ExternalDNS", address: it.PublicDnsName },
  ]);
});

test("a node of a family built for clusters gets its topology labels", async ({ cloud, provider }) => {
  const id = await cloud.node("p5.48xlarge", { zone: "us-west-1b" });
  const { Instances } = await cloud.ec2.describeInstanceTopology({ InstanceIds: [id] });
  const nodes = [{ name: "trainer", providerID: `aws:///us-west-1b/${id}` }];

  const { AdditionalLabels } = await provider("InstanceMetadata", { nodes });
  const layers = [1, 2, 3].map((layer) => AdditionalLabels[`topology.k8s.aws/network-node-layer-${layer}`]);
  expect(layers).toEqual(Instances[0].NetworkNodes);
});

test("a stopped node is shut down, and a terminated one is gone", async ({ cloud, provider }) => {
  const seen = () => Promise.all([provider("InstanceExists"), provider("InstanceShutdown")]);
  expect(await seen()).toEqual([true, false]);

  await cloud.ec2.stopInstances({ InstanceIds: [WORKER] });
  expect(await seen()).toEqual([true, false]);
  await cloud.settle();
  expect(await seen()).toEqual([true, true]);

  await cloud.ec2.terminateInstances({ InstanceIds: [WORKER] });
  await cloud.settle();
  expect(await provider("InstanceExists")).toBe(false);
  await cloud.advance("2h");
  expect(await provider("InstanceExists")).toBe(false);
});

test("a route is created, listed and deleted", async ({ cloud, provider }) => {
  await provider("CreateRoute", { cidr: PODS });
  expect(await provider("ListRoutes")).toMatchObject([
    { DestinationCIDR: PODS, TargetNode: node.name, Blackhole: false },
  ]);
  expect((await cloud.instance(WORKER)).SourceDestCheck).toBe(false);

  await provider("DeleteRoute", { cidr: PODS });
  expect(await provider("ListRoutes")).toBeNull();
});

test("a terminated node's route is a blackhole until another node takes it", async ({ cloud, provider }) => {
  await provider("CreateRoute", { cidr: PODS });
  await cloud.ec2.terminateInstances({ InstanceIds: [WORKER] });
  await cloud.settle();
  expect(await provider("ListRoutes")).toMatchObject([{ DestinationCIDR: PODS, TargetNode: "", Blackhole: true }]);

  const id = await cloud.node("m5.large", { zone: "us-west-1b", privateIp: "10.0.65.209" });
  const nodes = [{ name: "successor", providerID: `aws:///us-west-1b/${id}` }];
  await provider("CreateRoute", { cidr: PODS, nodes });
  expect(await provider("ListRoutes", { nodes })).toMatchObject([{ TargetNode: "successor", Blackhole: false }]);
});

test("on a node, it finds its region, cluster and credentials through metadata", async ({ cloud, providerWith }) => {
  const provider = providerWith(
    {},
    {
      AWS_EC2_METADATA_SERVICE_ENDPOINT: (await cloud.admin.openMetadata(WORKER)).url,
      AWS_EC2_METADATA_DISABLED: "false",
      AWS_REGION: undefined,
      AWS_DEFAULT_REGION: undefined,
      AWS_ACCESS_KEY_ID: undefined,
      AWS_SECRET_ACCESS_KEY: undefined,
    },
  );

  // A search by name finds only instances with the cluster's tag.
  const metadata = await provider("InstanceMetadata", { nodes: [{ name: node.name }] });
  expect(metadata).toMatchObject({ ProviderID: node.providerID, Region: "us-west-1" });
});

test("with RoleARN, it works in the role's account", async ({ cloud, providerWith }) => {
  const { VpcId } = await cloud.instance(WORKER);
  await cloud.client({ account: "210987654321" }).terminateInstances({ InstanceIds: [WORKER] });
  const settings = { Region: "us-west-1", VPC: VpcId, KubernetesClusterID: "demo", RoleARN: ROLE };
  await fetch(`${cloud.url}/_admin/clock/settle?account=210987654321`, { method: "POST" });

  expect(await providerWith(settings)("InstanceExists")).toBe(false);
  expect(await providerWith({ ...settings, RoleARN: ROLE.replace(/\d{12}/, "123456789012") })("InstanceExists")).toBe(
    true,
  );
});

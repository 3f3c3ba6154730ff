import { expect } from "vitest";
import { refusal, test } from "../support/fixtures.ts";

const zone = "us-east-1a";
const instance = "i-11111111";

test("an instance's keys reach the API", async ({ cloud }) => {
  const keys = { privateIp: "10.0.65.208", networkInterfaces: 2, image: "ami-12345678", rootDevice: "/dev/sda1" };
  await cloud.node("m6i.large", { id: instance, ...keys, volumes: [{ device: "/dev/sdf" }], tags: { a: "b" } });
  expect(await cloud.instance(instance)).toMatchObject({
    InstanceType: "m6i.large",
    ImageId: "ami-12345678",
    PrivateIpAddress: "10.0.65.208",
    NetworkInterfaces: [{}, {}],
    BlockDeviceMappings: [
      { DeviceName: "/dev/sda1", Ebs: { DeleteOnTermination: true } },
      { DeviceName: "/dev/sdf", Ebs: { DeleteOnTermination: false } },
    ],
    Tags: [{ Key: "a", Value: "b" }],
  });
});

test("a volume's keys reach the API", async ({ cloud }) => {
  const keys = {
    type: "gp3",
    size: 20,
    iops: 4000,
    throughput: 200,
    kmsKeyId: "alias/aws/ebs",
    snapshotId: "snap-12345678",
  };
  const { volumes } = await cloud.admin.seed({ volumes: [{ zone, count: 2, ...keys }] });
  const shown = {
    VolumeType: "gp3",
    Size: 20,
    Iops: 4000,
    Throughput: 200,
    Encrypted: true,
    SnapshotId: "snap-12345678",
  };
  expect(await Promise.all(volumes.map(cloud.volume))).toMatchObject([shown, shown]);
});

test("addresses in two zones get a subnet each, in one VPC", async ({ cloud }) => {
  const instances = [
    { zone, privateIp: "10.0.1.10" },
    { zone: "us-east-1b", privateIp: "10.0.2.10" },
  ];
  const [a, b] = await Promise.all((await cloud.admin.seed({ instances })).instances.map(cloud.instance));
  const { Subnets } = await cloud.ec2.describeSubnets({ SubnetIds: [a.SubnetId, b.SubnetId] });
  expect(Subnets.map((it) => it.CidrBlock).sort()).toEqual(["10.0.0.0/23", "10.0.2.0/23"]);
  expect(a.VpcId).toBe(b.VpcId);
});

test("a free name is never one that the seed asks for later", async ({ cloud }) => {
  await cloud.node("m5.large", { volumes: [{ count: 2 }] });
  const [first, second] = (await cloud.admin.state()).volumes.slice(1).map((it) => it.attach.device);
  await cloud.admin.reset({
    instances: [{ id: instance, zone, volumes: [{}, { device: first }] }],
    volumes: [
      { zone, attach: { instance } },
      { zone, attach: { instance, device: second, state: "attaching" } },
    ],
  });
  expect((await cloud.instance(instance)).BlockDeviceMappings).toHaveLength(5);
});

test.for([
  [{ instances: [{}] }, /instances\[0\]\.zone: is required/],
  [{ instances: [{ zone, typ: "x" }] }, /instances\[0\]\.typ: unknown key/],
  [{ instances: [{ zone, type: "m5.larg" }] }, /instances\[0\]: there is no instance type "m5.larg"/],
  [{ instances: [{ zone, id: instance, count: 2 }] }, /instances\[0\]: 2 resources cannot share/],
  [
    {
      instances: [
        { zone, id: instance },
        { zone, id: instance },
      ],
    },
    /instances\[1\]: .* already taken/,
  ],
  [
    {
      instances: [
        { zone, privateIp: "10.0.0.9" },
        { zone, privateIp: "10.0.0.9" },
      ],
    },
    /instances\[1\]: .*in use/,
  ],
  [{ instances: [{ zone, networkInterfaces: 9 }] }, /instances\[0\]: .*nterface/],
  [{ instances: [{ zone, volumes: [{ count: 40 }] }] }, /instances\[0\]: volumes\[0\]: /],
  [{ instances: [{ zone, count: 1e9 }] }, /at most 20000 instances/],
  [{ volumes: [{ zone: "us-east-1" }] }, /volumes\[0\]\.zone: expected a zone/],
  [{ volumes: [{ zone, tags: { a: 1 } }] }, /volumes\[0\]\.tags\.a: expected string/],
  [{ volumes: [{ zone, tags: [] }] }, /volumes\[0\]\.tags: expected a map/],
  [{ volumes: [{ zone, attach: instance }] }, /volumes\[0\]\.attach: expected object or array/],
  [{ volumes: [{ zone, attach: { instance } }] }, /volumes\[0\]\.attach: there is no instance/],
  [{ faults: [{ match: { action: "Nope" }, effect: { type: "drop" } }] }, /faults\[0\]: match\.action/],
])("%j is refused with its place and cause", async ([seed, message], { cloud }) => {
  expect((await refusal(cloud.admin.seed(seed))).message).toMatch(message);
});

test.for([
  ["attach-stall", "us-west-1", { overLimit: "stall" }, 1, 1],
  ["device-names", "us-west-2", { idFormat: "short" }, 2, 4],
  ["zone-imbalance", "us-east-2", {}, 9, 9],
])("the bundled seed %s", async ([seed, region, settings, instances, volumes], { start }) => {
  const state = await (await start({ seed })).admin.state();
  expect(state).toMatchObject({ region, settings, faults: [] });
  expect([state.instances.length, state.volumes.length]).toEqual([instances, volumes]);
});

import { expect } from "vitest";
import { refusal, test } from "../support/fixtures.ts";

test.for([
  ["amazon", ["arm64 /dev/xvda", "x86_64 /dev/sda1", "x86_64 /dev/xvda"]],
  ["099720109477", ["x86_64 /dev/sda1"]],
  ["self", []],
])("the owner %s has the images %j", async ([owner, expected], { cloud }) => {
  const { Images } = await cloud.ec2.describeImages({ Owners: [owner] });
  expect(Images.map((it) => `${it.Architecture} ${it.RootDeviceName}`).sort()).toEqual(expected);
});

test("an instance's image launches once its snapshots complete, and until it is deregistered", async ({ cloud }) => {
  const { ec2 } = cloud;
  const request = { InstanceId: await cloud.node("m5.large", { volumes: [{ size: 3 }] }), Name: "golden" };
  const { ImageId } = await ec2.createImage(request);
  const launch = () => ec2.runInstances({ ImageId, InstanceType: "m5.large", MinCount: 1, MaxCount: 1 });
  expect((await refusal(launch())).code).toBe("InvalidAMIID.Unavailable");
  await cloud.settle();
  expect((await refusal(ec2.createImage(request))).code).toBe("InvalidAMIName.Duplicate");
  await launch();
  expect((await ec2.describeVolumes({})).Volumes.map((it) => it.Size).sort()).toEqual([3, 3, 8, 8]);
  await ec2.deregisterImage({ ImageId });
  expect((await refusal(launch())).code).toBe("InvalidAMIID.NotFound");
  expect((await refusal(ec2.deregisterImage({ ImageId: await cloud.image() }))).code).toBe("AuthFailure");
});

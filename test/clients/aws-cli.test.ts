import { expect } from "vitest";
import { test } from "../support/fixtures.ts";
import { clientEnvironment, findProgram, run } from "./client-environment.ts";

const program = findProgram("aws");

test("the AWS CLI creates, attaches, waits for, detaches and deletes a volume", async ({ start, skip }) => {
  skip(!program, "aws is not on PATH");
  const cloud = await start({ seed: "attach-stall", clock: "real", startTime: undefined });
  const aws = async (command) => {
    const { stdout } = await run(program, ["ec2", ...command.split(" ")], { env: clientEnvironment(cloud) });
    return stdout && JSON.parse(stdout);
  };
  const node = "i-09f01efff96b2f7d4";

  const { VolumeId: volume } = await aws("create-volume --availability-zone us-west-1b --size 4 --volume-type gp3");
  await aws(`wait volume-available --volume-ids ${volume}`);
  const attachment = await aws(`attach-volume --volume-id ${volume} --instance-id ${node} --device /dev/sdf`);
  expect(attachment).toMatchObject({ State: "attaching", Device: "/dev/sdf" });
  await aws(`wait volume-in-use --volume-ids ${volume}`);
  await expect(aws(`delete-volume --volume-id ${volume}`)).rejects.toThrow("(VolumeInUse)");

  expect(await aws(`detach-volume --volume-id ${volume}`)).toMatchObject({ State: "detaching" });
  await aws(`wait volume-available --volume-ids ${volume}`);
  await aws(`delete-volume --volume-id ${volume}`);
  await aws(`wait volume-deleted --volume-ids ${volume}`);
  expect((await cloud.admin.state()).volumes.map(({ id }) => id)).not.toContain(volume);
  expect((await cloud.admin.findings()).findings).toEqual([]);
});

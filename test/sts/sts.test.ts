import { STS } from "@aws-sdk/client-sts";
import { expect } from "vitest";
import { refusal, test } from "../support/fixtures.ts";

const ROLE = { RoleArn: "arn:aws:iam::210987654321:role/path/deployer", RoleSessionName: "ci" };

const stsOf = ({ server }, config = {}) => new STS({ ...server.clientConfig, maxAttempts: 1, ...config });

test("a plain key is a user of its account", async ({ cloud }) => {
  expect(await stsOf(cloud).getCallerIdentity()).toMatchObject({
    Account: "123456789012",
    Arn: "arn:aws:iam::123456789012:user/ec2sim",
  });
});

test("an assumed role's credentials reach the role's account", async ({ cloud }) => {
  await cloud.newVolume();
  const { Credentials: it, AssumedRoleUser } = await stsOf(cloud).assumeRole(ROLE);
  const credentials = {
    accessKeyId: it.AccessKeyId,
    secretAccessKey: it.SecretAccessKey,
    sessionToken: it.SessionToken,
  };

  expect(await stsOf(cloud, { credentials }).getCallerIdentity()).toMatchObject({
    Account: "210987654321",
    Arn: "arn:aws:sts::210987654321:assumed-role/deployer/ci",
    UserId: AssumedRoleUser.AssumedRoleId,
  });
  expect((await cloud.client({ credentials }).describeVolumes()).Volumes).toEqual([]);
});

test.for([
  [{ RoleArn: "<deployer>" }, "<deployer> is invalid"],
  [{ RoleSessionName: undefined }, "Value null at 'roleSessionName'"],
  [{ RoleSessionName: "a/b" }, "Value 'a/b' at 'roleSessionName'"],
  [{ DurationSeconds: 899 }, "greater than or equal to 900"],
  [{ DurationSeconds: 43_201 }, "less than or equal to 43200"],
])("AssumeRole refuses %j", async ([change, text], { cloud }) => {
  expect(await refusal(stsOf(cloud).assumeRole({ ...ROLE, ...change }))).toEqual({
    status: 400,
    code: "ValidationError",
    message: expect.stringContaining(text),
  });
});

test("another STS action is refused by name", async ({ cloud }) => {
  expect((await refusal(stsOf(cloud).getSessionToken())).message).toContain("GetSessionToken");
});

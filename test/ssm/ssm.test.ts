import { expect } from "vitest";
import { test } from "../support/fixtures.ts";

const Name = "/aws/service/ami-amazon-linux-latest/al2023-ami-kernel-default-x86_64";

async function call(cloud, action, request) {
  const { text } = await cloud.post(JSON.stringify(request), { headers: { "X-Amz-Target": `AmazonSSM.${action}` } });
  return JSON.parse(text);
}

test("a public alias names the stock image, and other names nothing", async ({ cloud }) => {
  const Value = await cloud.image();
  expect(await call(cloud, "GetParameters", { Names: [Name, "mine"] })).toMatchObject({
    Parameters: [{ Name, Value }],
    InvalidParameters: ["mine"],
  });
  expect((await call(cloud, "GetParameter", { Name: "mine" })).__type).toBe("ParameterNotFound");
  expect((await call(cloud, "GetParameter", [])).__type).toBe("SerializationException");
  const { Instances } = await cloud.ec2.runInstances({ ImageId: `resolve:ssm:${Name}`, MinCount: 1, MaxCount: 1 });
  expect(Instances[0].ImageId).toBe(Value);
});

test("a fault matches an SSM call", async ({ cloud }) => {
  await cloud.admin.addFault({ match: { action: "GetParameter" }, effect: { type: "error", code: "InternalError" } });
  expect((await call(cloud, "GetParameter", { Name })).__type).toBe("InternalError");
});

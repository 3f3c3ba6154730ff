import { expect, test } from "vitest";
import { readCredentials } from "../../src/protocol/credentials.ts";
import { encodeResponse } from "../../src/protocol/encode.ts";
import { parseForm } from "../../src/protocol/form.ts";
import { clientAnswering } from "./sdk-wire.ts";

test("reads the scope that the SDK signs with", async () => {
  let header = "";
  await clientAnswering((request) => {
    header = request.headers.authorization;
    return { body: encodeResponse("DescribeVolumes", {}, "id") };
  })("DescribeVolumes");
  expect(readCredentials(header, new Map())).toEqual({
    accessKey: "111122223333",
    region: "us-west-1",
    service: "ec2",
  });
});

test.each([
  [
    undefined,
    "X-Amz-Credential=k%2F20240101%2Feu-west-1%2Fsts%2Faws4_request",
    { accessKey: "k", region: "eu-west-1", service: "sts" },
  ],
  [undefined, "AWSAccessKeyId=k", { accessKey: "k" }],
  [undefined, "", {}],
  ["Bearer token", "", {}],
  ["AWS4-HMAC-SHA256 Credential=k/20240101//ec2/aws4_request, Signature=0", "", { accessKey: "k", service: "ec2" }],
  ["AWS4-HMAC-SHA256 Credential=k/broken, Signature=0", "AWSAccessKeyId=other", { accessKey: "k" }],
])("header %s with parameters %j", (header, form, credentials) => {
  expect(readCredentials(header, parseForm(form))).toEqual(credentials);
});

import { expect, test } from "vitest";
import { AwsError } from "../../src/cloud/aws-error.ts";
import { encodeError, statusOf } from "../../src/protocol/error-envelope.ts";
import { clientAnswering } from "./sdk-wire.ts";

test.each([
  ["InvalidVolume.NotFound", 400],
  ["InsufficientFreeAddressesInSubnet", 400],
  ["AuthFailure", 401],
  ["UnauthorizedOperation", 403],
  ["DryRunOperation", 412],
  ["InternalError", 500],
  ["InsufficientInstanceCapacity", 500],
  ["RequestLimitExceeded", 503],
])("the SDK reads %s with status %i", async (code, status) => {
  const error = new AwsError(code, `The volume '<a & "b">' does not exist.`);
  const send = clientAnswering(() => ({ status: statusOf(error), body: encodeError(error, "id") }));
  await expect(send("DescribeVolumes")).rejects.toMatchObject({
    name: code,
    message: error.message,
    $metadata: { httpStatusCode: status },
  });
});

test("an error's own status wins", () => {
  expect(statusOf(new AwsError("InternalError", "", 502))).toBe(502);
});

test("the envelope has no namespace and spells RequestID in capitals", () => {
  expect(encodeError(new AwsError("A<", "b\0"), "id")).toBe(
    '<?xml version="1.0" encoding="UTF-8"?>\n<Response><Errors><Error><Code>A&lt;</Code><Message>b\uFFFD</Message>' +
      "</Error></Errors><RequestID>id</RequestID></Response>",
  );
});

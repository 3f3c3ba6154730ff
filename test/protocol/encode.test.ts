import fc from "fast-check";
import { expect, test } from "vitest";
import { parseStringPromise } from "xml2js";
import { encodeResponse } from "../../src/protocol/encode.ts";
import { escapeXml } from "../../src/protocol/xml.ts";
import { clientAnswering } from "./sdk-wire.ts";

const answer = (action, members) =>
  `<?xml version="1.0" encoding="UTF-8"?>\n<${action}Response xmlns="http://ec2.amazonaws.com/doc/2016-11-15/">` +
  `<requestId>id</requestId>${members}</${action}Response>`;

test("an action without output returns true", () => {
  expect(encodeResponse("DeleteVolume", {}, "id")).toBe(answer("DeleteVolume", "<return>true</return>"));
});

test("absent members are left out, while empty, zero and false ones are written", () => {
  const volume = { Size: 0, Encrypted: false, SnapshotId: "", Tags: [], Iops: undefined, KmsKeyId: null };
  expect(encodeResponse("CreateVolume", { ...volume, CreateTime: new Date(0), $metadata: {} }, "id")).toBe(
    answer(
      "CreateVolume",
      "<size>0</size><encrypted>false</encrypted><snapshotId/><tagSet/><createTime>1970-01-01T00:00:00.000Z</createTime>",
    ),
  );
});

test("any time is written as ISO 8601 with milliseconds", () => {
  const recent = fc.date({ min: new Date("1960"), max: new Date("2100"), noInvalidDate: true });
  fc.assert(
    fc.property(fc.oneof(recent, fc.date({ noInvalidDate: true })), (time) => {
      expect(encodeResponse("CreateVolume", { CreateTime: time }, "id")).toContain(`>${time.toISOString()}<`);
    }),
    { seed: 1, numRuns: 500 },
  );
});

test("text reaches the SDK and xml2js unchanged", async () => {
  const unit = fc.oneof(
    fc.constantFrom(..."&<>\"'\r\n\t ];#\u0085\u2028"),
    fc.string({ unit: "grapheme", maxLength: 1 }),
  );
  let xml = "";
  const send = clientAnswering(() => ({ body: xml }));
  await fc.assert(
    fc.asyncProperty(fc.string({ unit }), async (tail) => {
      // Both parsers drop some text that is only white space, however it is written.
      const text = `x${tail}`;
      xml = encodeResponse("DescribeVolumes", { NextToken: text }, "id");
      expect(await send("DescribeVolumes")).toEqual({ NextToken: text });
      expect((await parseStringPromise(xml)).DescribeVolumesResponse.nextToken).toEqual([text]);
    }),
    { seed: 1 },
  );
});

test("characters that XML cannot carry are replaced", () => {
  expect(escapeXml("\0\x0B\x1F\uFFFE\uFFFF\uDC00\uD800 😀")).toBe(`${"\uFFFD".repeat(7)} 😀`);
  expect(escapeXml("\uD800")).toBe("\uFFFD");
});

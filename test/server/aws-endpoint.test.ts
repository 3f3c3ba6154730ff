import { expect } from "vitest";
import { refusal, test } from "../support/fixtures.ts";

const CREATE = "Action=CreateVolume&Version=2016-11-15&AvailabilityZone=us-east-1a&Size=1";
const UUID = /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/;
const volumesOf = async ({ ec2 }) => (await ec2.describeVolumes({})).Volumes;

test("GET and POST both act, and answer with AWS's headers and a request id of their own", async ({ cloud }) => {
  const ids = new Set();
  for (const response of [
    await fetch(`${cloud.url}/?${CREATE}`),
    await fetch(cloud.url, { method: "POST", body: CREATE }),
  ]) {
    const headers = Object.fromEntries(response.headers);
    expect(response.status).toBe(200);
    expect(headers).toMatchObject({
      "content-type": "text/xml;charset=UTF-8",
      "cache-control": "no-cache, no-store",
      server: "AmazonEC2",
      date: expect.stringMatching(/GMT$/),
      "x-amzn-requestid": expect.stringMatching(UUID),
    });
    expect(await response.text()).toContain(`<requestId>${headers["x-amzn-requestid"]}</requestId>`);
    ids.add(headers["x-amzn-requestid"]);
  }
  expect(ids.size).toBe(2);
  expect(await volumesOf(cloud)).toHaveLength(2);
});

test.for([
  ["no action", "Version=2016-11-15", "MissingAction", "action"],
  ["an unknown action", "Action=MakeVolume&Version=2016-11-15", "InvalidAction", "MakeVolume"],
  ["an unknown parameter", `${CREATE}&Colour=red`, "UnknownParameter", "Colour"],
  ["an unmodelled action", "Action=CreateVpnGateway&Version=2016-11-15", "UnsupportedOperation", "CreateVpnGateway"],
  ["an unmodelled parameter", `${CREATE}&OutpostArn=arn`, "UnsupportedOperation", "OutpostArn"],
  ["a broken number", `${CREATE}&Iops=many`, "InvalidParameterValue", "many"],
  ["a broken boolean", `${CREATE}&Encrypted=perhaps`, "InvalidParameterValue", "perhaps"],
  ["a broken escape", `${CREATE}&ClientToken=%zz`, "MalformedQueryString", "ClientToken"],
])("%s is refused by name, and changes nothing", async ([, body, code, cause], { cloud }) => {
  const answer = await cloud.post(body);
  expect(answer).toMatchObject({ status: 400, code, text: expect.stringContaining(cause) });
  expect(answer.text).toContain(`<RequestID>${answer.headers.get("x-amzn-requestid")}</RequestID>`);
  expect(await volumesOf(cloud)).toEqual([]);
});

test.for(["with a length", "in chunks"])(
  "an oversized body %s is refused, and changes nothing",
  async (how, { cloud }) => {
    const text = CREATE + "&".repeat(2 * 1024 * 1024);
    const init = how === "in chunks" ? { body: new Blob([text]).stream(), duplex: "half" } : {};
    expect(await cloud.post(text, init)).toMatchObject({ status: 413, code: "RequestEntityTooLarge" });
    expect(await volumesOf(cloud)).toEqual([]);
  },
);

test("another method or path is refused, and changes nothing", async ({ cloud }) => {
  expect(await cloud.post(CREATE, { method: "PUT" })).toMatchObject({ status: 405, code: "InvalidHttpRequest" });
  expect((await fetch(`${cloud.url}/ec2?${CREATE}`)).status).toBe(404);
  expect(await volumesOf(cloud)).toEqual([]);
});

test("an unknown region is refused, and changes nothing", async ({ cloud }) => {
  const call = cloud.client({ region: "us-north-9" }).createVolume({ AvailabilityZone: cloud.zone, Size: 1 });
  expect(await refusal(call)).toMatchObject({ status: 400, message: expect.stringContaining("us-north-9") });
  expect(await volumesOf(cloud)).toEqual([]);
});

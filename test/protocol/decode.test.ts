import { expect, test } from "vitest";
import { decodeRequest } from "../../src/protocol/decode.ts";
import { parseForm } from "../../src/protocol/form.ts";

const decode = (action, form, check?) => decodeRequest(action, parseForm(form), check);
const refusal = (code, text) => expect.objectContaining({ code, message: expect.stringContaining(text) });

test.each([
  ["VolumeId.10=c&VolumeId.2=b&VolumeId.0=a", { VolumeIds: ["a", "b", "c"] }],
  ["VolumeId.999999999999999=a", { VolumeIds: ["a"] }],
  ["VolumeId=", { VolumeIds: [] }],
  ["VolumeId.1=", { VolumeIds: [""] }],
  ["VolumeId.1=b&VolumeId=a", { VolumeIds: ["a", "b"] }],
  ["Filter.7.Name=b&Filter.3.Value=x&Filter.3.Name=a", { Filters: [{ Name: "a", Values: ["x"] }, { Name: "b" }] }],
  ["DryRun=True&MaxResults=2147483647", { DryRun: true, MaxResults: 2147483647 }],
  ["MaxResults=-0", { MaxResults: 0 }],
  ["Action=a&Version=b&X-Amz-Date=c&AWSAccessKeyId=d&Signature=e&Timestamp=f&Expires=g&SecurityToken=h", {}],
])("DescribeVolumes decodes %s", (form, input) => {
  expect(decode("DescribeVolumes", form)).toEqual(input);
});

test.each([
  ["Colour", "Colour"],
  ["VolumeIds.1", "VolumeIds"],
  ["Filter.1.Key", "Key"],
  ["Filter.Name", "Filter.Name"],
  ["Filter.1.", "Filter.1."],
  ["DryRun.1", "DryRun.1"],
  ["VolumeId.1.2", "VolumeId.1.2"],
  ["VolumeId.-1", "VolumeId.-1"],
  ["VolumeId.01", "VolumeId.01"],
  ["VolumeId.99999999999999999999", "VolumeId.99999999999999999999"],
  ["__proto__.polluted", "__proto__"],
  ["Filter.1.constructor.prototype.polluted", "constructor"],
])("%s is not recognized", (key, name) => {
  expect(() => decode("DescribeVolumes", `${key}=x`)).toThrow(
    refusal("UnknownParameter", `The parameter ${name} is not recognized`),
  );
  expect({}).not.toHaveProperty("polluted");
});

test.each(["Filter=", "Filter.1=x"])("a structure takes no value: %s", (form) => {
  expect(() => decode("DescribeVolumes", form)).toThrow(refusal("InvalidRequest", "The request received was invalid."));
});

test.each([
  ["CreateVolume", "Size", ["", " 1", "1.5", "1e3", "0x10", "ten", "2147483648", "-2147483649"]],
  ["CreateVolume", "Encrypted", ["", "1", "yes"]],
  ["CreateVpnGateway", "AmazonSideAsn", ["9007199254740992", "1.5"]],
  ["RunInstances", "BlockDeviceMapping.1.Ebs.VolumeSize", ["big"]],
  ["ImportImage", "ClientData.UploadSize", ["", "NaN", "1e999", "0x1"]],
  ["DescribeSpotPriceHistory", "EndTime", ["", "1", "May 1 2020", "2023-02-30", "2023-13-01", "2023-01-01T25:00:00Z"]],
])("%s refuses a broken %s", (action, key, values) => {
  for (const value of values) {
    expect(() => decode(action, `${key}=${value}`), value).toThrow(
      refusal("InvalidParameterValue", `Invalid value '${value}' for ${key}.`),
    );
  }
});

test("members that are not 32-bit integers take their wider values", () => {
  expect(decode("CreateVpnGateway", "AmazonSideAsn=4294967294")).toEqual({ AmazonSideAsn: 4294967294 });
  expect(decode("ImportImage", "ClientData.UploadSize=1.5")).toEqual({ ClientData: { UploadSize: 1.5 } });
});

test.each(["2024-02-29", "2024-02-29T00:00:00", "2024-02-29T00:00:00.000000Z", "2024-02-28T23:00:00-01:00"])(
  "%s is midnight UTC",
  (time) => {
    expect(decode("DescribeSpotPriceHistory", `EndTime=${time}`)).toEqual({ EndTime: new Date("2024-02-29T00:00Z") });
  },
);

test.each(["a", "ab=", "a*cd", "ab==cd"])("%s is not base64", (text) => {
  expect(() => decode("ImportKeyPair", `PublicKeyMaterial=${text}`)).toThrow(
    refusal("InvalidParameterValue", "BASE64"),
  );
});

test.each([
  ["%00", "U+0000"],
  ["%1B", "U+001B"],
  ["%EF%BF%BF", "U+FFFF"],
])("text with %s is refused, since no answer could carry it", (character, code) => {
  expect(() => decode("CreateTags", `Tag.1.Value=a${character}`)).toThrow(
    refusal("InvalidCharacter", `Tag.1.Value contains the invalid character ${code}`),
  );
});

test("a list holds 10,000 entries and no more", () => {
  const form = Array.from({ length: 10_000 }, (_, index) => `Filter.${index + 1}.Name=n`).join("&");
  expect(decode("DescribeVolumes", `${form}&Filter.1.Value.1=v`).Filters).toHaveLength(10_000);
  expect(() => decode("DescribeVolumes", `${form}&Filter.10001.Name=n`)).toThrow(
    refusal("InvalidParameterValue", "more than 10000 entries"),
  );
});

test("check hears each leaf's path and wire name", () => {
  const heard = [];
  decode("DescribeVolumes", "Action=DescribeVolumes&Filter.2.Value.1=a&DryRun=true", (...leaf) => heard.push(leaf));
  expect(heard).toEqual([
    ["Filters.Values", "Filter.2.Value.1"],
    ["DryRun", "DryRun"],
  ]);
});

test("an unknown action is InvalidAction", () => {
  expect(() => decode("Fly", "")).toThrow(refusal("InvalidAction", "The action Fly is not valid"));
});

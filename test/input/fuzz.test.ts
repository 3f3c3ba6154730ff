import fc from "fast-check";
import { expect } from "vitest";
import { stringify } from "yaml";
import { actions } from "../../src/ec2/actions.ts";
import { decodeText } from "../../src/input/decode-text.ts";
import { milliseconds } from "../../src/input/duration.ts";
import { parseDocument } from "../../src/input/parse-document.ts";
import { isScalar, membersOf, shapesOf } from "../../src/protocol/model.ts";
import { test } from "../support/fixtures.ts";

const numRuns = Number(process.env.FUZZ_RUNS ?? 100);
/** Whatever takes as long as this has met a quadratic or endless loop. */
const SLOW = 10_000;
const options = { timeout: 60_000 + numRuns * 200 };

const holds = (input, check) =>
  fc.assert(
    fc.asyncProperty(input, async (value) => {
      const start = performance.now();
      await check(value);
      if (performance.now() - start > SLOW) throw new Error("It took too long");
    }),
    { seed: Number(process.env.FUZZ_SEED ?? 1), numRuns },
  );

const zone = "us-east-1a";
const [instance, volume] = ["i-0000000a", "vol-0000000a"];
const seed = {
  region: "us-east-1",
  settings: { overLimit: "stall", throttling: "off", kmsKeys: "any" },
  instances: [
    {
      id: instance,
      zone,
      type: "m5.large",
      privateIp: "10.0.0.9",
      networkInterfaces: 2,
      rootDevice: "/dev/xvda",
      volumes: [{ size: 2 }],
    },
  ],
  volumes: [
    { id: volume, zone, type: "gp3", size: 4, iops: 3000, state: "available", tags: { a: "b" } },
    { zone, count: 1, attach: { instance, device: "/dev/sdx", state: "attached" } },
    { zone, count: 12 },
  ],
  faults: [{ match: { action: "DetachVolume" }, when: { times: 1, for: "1m" }, effect: { type: "stall", for: "1s" } }],
  events: [{ type: "stop-instance", instance, after: "1h" }],
};

const numbers = [0, 1, -1, 5, 1.5, 2 ** 31, 2 ** 53, 1e308];
const words = [
  zone,
  instance,
  volume,
  "",
  "*",
  "?",
  "\\",
  "'",
  "%",
  "\0",
  "true",
  "gp3",
  "/dev/sdf",
  "10.0.0.0/24",
  "1h",
  "__proto__",
  "constructor",
];
const text = fc.oneof(
  { weight: 3, arbitrary: fc.constantFrom(...words, ...numbers.map(String)) },
  fc.string({ unit: "binary" }),
);

/** A text with a few pieces cut out or put in. */
const mangled = (original: string, pieces: string[]) =>
  fc
    .array(fc.tuple(fc.noBias(fc.nat(original.length)), fc.nat(3), fc.constantFrom("", ...pieces)), {
      minLength: 1,
      maxLength: 3,
    })
    .map((edits) => edits.reduce((it, [at, cut, piece]) => it.slice(0, at) + piece + it.slice(at + cut), original));

function wireNames(shape: string, prefix = "", depth = 0): string[] {
  return membersOf(shape).flatMap(({ queryName, type, itemName }) => {
    const name = `${prefix}${queryName}${itemName ? ".1" : ""}`;
    return isScalar(type) || depth > 3 ? name : wireNames(type, `${name}.`, depth + 1);
  });
}

async function expectAnAnswer(cloud, params) {
  const { status, code, text } = await cloud.post(params);
  expect(code, text).not.toBe("InternalError");
  if (status !== 200) expect(code).toMatch(/^[\w.]+$/);
  return { status, code, text };
}

test("any action takes any values of its parameters", options, async ({ start }) => {
  const cloud = await start({ seed });
  const usual = {
    VolumeId: volume,
    "VolumeId.1": volume,
    InstanceId: instance,
    "InstanceId.1": instance,
    AvailabilityZone: zone,
    Size: 1,
    Device: "/dev/sdf",
    ImageId: await cloud.image(),
    MinCount: 1,
    MaxCount: 1,
    "ResourceId.1": volume,
  };
  const request = fc.noBias(fc.constantFrom(...actions.keys())).chain((Action) => {
    const names = wireNames(shapesOf(Action).input);
    const sound = Object.fromEntries(Object.entries(usual).filter(([name]) => names.includes(name)));
    return fc
      .dictionary(fc.constantFrom("DryRun", ...names), text, { maxKeys: 3 })
      .map((odd) => ({ Action, ...sound, ...odd }));
  });
  await holds(request, async (params) => {
    const { status } = await expectAnAnswer(cloud, params);
    if (status !== 200 || params.Action.startsWith("Describe")) return;
    await cloud.settle();
    await cloud.admin.reset();
  });
});

test("a mangled query gets an answer", options, async ({ cloud }) => {
  const query = "Action=DescribeVolumes&Version=2016-11-15&Filter.1.Name=tag%3Aa&Filter.1.Value.1=b*&MaxResults=5";
  const pieces = [
    ..."&=.%+\0é",
    "%ff",
    "%00",
    "%ED%A0%80",
    ".0",
    ".99999999999999999999",
    ".1".repeat(5000),
    "__proto__",
  ];
  await holds(mangled(query, pieces), (form) => expectAnAnswer(cloud, form));
});

const listings = [...actions.keys()].filter((name) => wireNames(shapesOf(name).input).includes("Filter.1.Name"));

test("any listing takes any filter", options, async ({ start }) => {
  const cloud = await start({ seed });
  const names = [
    "tag:a",
    "tag:",
    "tag-key",
    "size",
    "status",
    "state",
    "name",
    "vpc-id",
    "create-time",
    "instance-type",
  ];
  const filter = fc.record({
    Action: fc.constantFrom(...listings),
    "Filter.1.Name": fc.oneof({ weight: 4, arbitrary: fc.constantFrom(...names) }, text),
    "Filter.1.Value.1": fc.oneof(text, fc.constant(`${"*a".repeat(30_000)}[`)),
  });
  await holds(filter, (params) => expectAnAnswer(cloud, params));
});

test("a tag filter finds what a regular expression would", options, async ({ start }) => {
  const values = ["", "a", "A", "ab", "aab", "a*", "a?", "a%", "_", "[a]", "é😀", "'", "a\\b"];
  const cloud = await start({ seed: { volumes: values.map((k) => ({ zone, tags: { k } })) } });
  const piece = fc.constantFrom("*", "?", "a", "b", "%", "_", "[", "]", "é", "'", "\\*", "\\?", "\\\\");
  await holds(fc.array(piece, { maxLength: 4 }), async (pieces) => {
    const source = pieces.map((it) => ({ "*": ".*", "?": ".", "[": "\\[", "]": "\\]" })[it] ?? it).join("");
    const { Volumes } = await cloud.ec2.describeVolumes({ Filters: [{ Name: "tag:k", Values: [pieces.join("")] }] });
    const expected = values.filter((value) => new RegExp(`^${source}$`, "u").test(value));
    expect(Volumes.map((it) => it.Tags[0].Value).sort()).toEqual(expected.sort());
  });
});

test("a page token that was tampered with gives a page or a refusal", options, async ({ start }) => {
  const cloud = await start({ seed: { instances: [{ zone, count: 7, tags: { a: "b" } }] } });
  const tokens = [];
  for (const Action of listings) {
    const token = /<nextToken>([^<]+)/.exec((await cloud.post({ Action, MaxResults: 5 })).text)?.[1];
    if (token) tokens.push([Action, Buffer.from(token, "base64url").toString()]);
  }
  expect(tokens.length).toBeGreaterThan(4);
  const forged = fc.constantFrom(...tokens).chain(([Action, content]) =>
    fc.record({
      Action: fc.constant(Action),
      NextToken: fc.oneof(
        text,
        mangled(content, ['"', ",", "[", "1", '","', "\\u0000", "\\ud800"]).map((it) =>
          Buffer.from(it).toString("base64url"),
        ),
      ),
    }),
  );
  await holds(forged, async (params) => expect([200, 400]).toContain((await expectAnAnswer(cloud, params)).status));
});

test("a duration is the sum of its parts", options, () =>
  holds(fc.tuple(fc.nat(999), fc.nat(99), fc.nat(99), fc.nat(99), fc.nat(9999)), ([d, h, m, s, ms]) => {
    expect(milliseconds(`${d}d${h}h${m}m${s}s${ms}ms`)).toBe((((d * 24 + h) * 60 + m) * 60 + s) * 1000 + ms);
  }),
);

test("the clock moves by any duration, or refuses it and stays", options, async ({ cloud: { admin } }) => {
  const now = async () => Date.parse((await admin.clock()).now);
  await holds(fc.oneof(text, mangled("1h30m2.5s", [..."dhms.-e0 ", "9".repeat(400)])), async (by) => {
    const before = await now();
    const error = await admin.advance(by).then(
      () => undefined,
      (it) => it,
    );
    expect(error?.status ?? 400).toBe(400);
    expect((await now()) - before).toBe(error ? 0 : milliseconds(by));
  });
});

const pathsIn = (value, path = []) =>
  typeof value === "object"
    ? Object.keys(value).flatMap((key) => [[...path, key], ...pathsIn(value[key], [...path, key])])
    : [];

const oddSeed = fc
  .tuple(
    fc.noBias(fc.constantFrom(...pathsIn(seed))),
    fc.oneof(text, fc.constantFrom(...numbers), fc.jsonValue({ maxDepth: 2 })),
  )
  .map(([path, value]) => {
    const copy = structuredClone(seed);
    path.slice(0, -1).reduce((it, key) => it[key], copy)[path.at(-1)] = value;
    return JSON.stringify(copy);
  });
const YAML_PIECES = [
  ..."[]{}:,-#&*!|>?'\"\t\n\0",
  "&a ",
  "*a",
  "<<: ",
  "!!binary ",
  "!!set ",
  "\n---\n",
  "- ".repeat(5000),
];

test.for([
  ["an odd value", oddSeed],
  ["mangled YAML", mangled(stringify(seed), YAML_PIECES)],
])("a seed with %s loads whole, or is refused and changes nothing", options, async ([, body], { cloud }) => {
  const empty = await cloud.admin.state();
  await holds(body, async (body) => {
    const headers = { "Content-Type": "application/yaml" };
    const response = await fetch(`${cloud.url}/_admin/seed`, { method: "POST", headers, body });
    expect(response.status, await response.text()).toBeLessThan(500);
    if (!response.ok) return expect(await cloud.admin.state()).toEqual(empty);
    await cloud.advance("2h");
    await cloud.admin.reset(await cloud.admin.state());
    await cloud.admin.reset();
  });
});

test("a document reads the same however it was saved", options, () => {
  const tags = fc.dictionary(fc.stringMatching(/^[a-z]{1,5}$/), fc.string({ unit: "grapheme" }), {
    noNullPrototype: true,
  });
  const saved = fc.record({
    document: fc.record({ tags }, { noNullPrototype: true }),
    write: fc.constantFrom(stringify, (it) => JSON.stringify(it, null, "\t")),
    mark: fc.constantFrom("", "\ufeff"),
    newline: fc.constantFrom("\n", "\r\n", "\r"),
    encode: fc.constantFrom(
      Buffer.from,
      (it) => Buffer.from(it, "utf16le"),
      (it) => Buffer.from(it, "utf16le").swap16(),
    ),
  });
  return holds(saved, async ({ document, write, mark, newline, encode }) => {
    const bytes = encode(`${mark}# Mine\n${write(document)}`.replaceAll("\n", newline));
    expect(await parseDocument(decodeText(bytes, "file"), "file")).toEqual(document);
  });
});

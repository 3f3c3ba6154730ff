import { execFileSync, spawnSync } from "node:child_process";
import { expect } from "vitest";
import { refusal, test } from "../support/fixtures.ts";
import { serveFolder } from "./data-server.ts";

const idsIn = ({ text }) => [...text.matchAll(/<volumeId>([^<]*)/g)].map(([, id]) => id).sort();

test("a full disk refuses writes, serves reads, loses nothing and recovers", async ({
  folder,
  skip,
  onTestFinished,
}) => {
  skip(spawnSync("prlimit", ["--version"]).status !== 0, "prlimit, which stands in for a full disk, is not on PATH");
  let server = await serveFolder(folder);
  onTestFinished(() => server.kill());
  const limitFiles = (bytes) => execFileSync("prlimit", [`--pid=${server.pid}`, `--fsize=${bytes}:`]);
  const create = () => server.post("CreateVolume", { AvailabilityZone: "us-east-1a", Size: 1 });
  const listed = async () => idsIn(await server.post("DescribeVolumes"));

  limitFiles(1_500_000);
  const made = [];
  let answer = await create();
  for (; answer.status === 200; answer = await create()) made.push(...idsIn(answer));
  expect(made.length).toBeGreaterThan(0);
  expect(answer).toMatchObject({ status: 500, text: expect.stringContaining("disk may be full") });
  expect(await listed()).toEqual(made.sort());

  // The last volume's creation is due, and cannot be written.
  limitFiles("unlimited");
  made.push(...idsIn(await create()));
  limitFiles(0);
  const { text } = await server.post("DescribeVolumes", { "VolumeId.1": made.at(-1) });
  expect(text).toContain("<status>available</status>");
  expect(await refusal(server.admin.reset())).toMatchObject({ message: expect.stringContaining("disk may be full") });
  expect(await refusal(server.admin.forAccount("111122223333").state())).toMatchObject({ code: "conflict" });
  expect((await server.admin.state()).volumes).toHaveLength(made.length);

  limitFiles("unlimited");
  made.push(...idsIn(await create()));
  await server.kill();
  server = await serveFolder(folder);
  expect(await listed()).toEqual(made.sort());
  expect(await server.admin.accounts()).toEqual({ accounts: [expect.anything()] });
});

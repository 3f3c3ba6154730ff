import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { test } from "../support/process.ts";

test("a script stalls an attachment, looks at it, and goes back to a checkpoint", async ({ ec2sim, cloud, folder }) => {
  const run = async (line, ...more) => {
    const { stdout, stderr } = await ec2sim.run([...line.split(" "), ...more, "--url", cloud.url]);
    return stdout + stderr;
  };
  const node = "i-0123abcd";
  const seed = join(folder, "seed.yaml");
  writeFileSync(seed, `instances: [{ id: ${node}, zone: us-east-1a, tags: { a: "\\u202e" } }]`);
  expect(await run("reset", seed)).toBe("");
  expect(await run("checkpoint save start")).toBe("");
  expect(await run("fault add --action AttachVolume --times 1", "effect: { type: stall }")).toBe("fault-1\n");
  const volume = await cloud.attachNewVolume(node);
  expect(await run("clock settle")).toContain(`${volume}\tattaching\tfault\n`);
  expect(await run("fault list")).toMatch(/^fault-1\t1\t.*"times":1/);
  expect(await run("requests --action Attach*")).toMatch(/^\S+\tAttachVolume\t200\t-\tfault-1\t.*\n$/);
  expect(await run(`wait ${volume} attached --timeout 0s`)).toMatch(/^error: after 0s, .*attaching/);
  expect(await run("fault rm fault-1")).toBe("");
  expect(await run(`event terminate-instance --instance ${node} --after 1m`)).toBe("");
  expect(await run("clock advance 90s")).toMatch(/^2026-01-01T00:01:3/);
  expect(await run(`wait ${node} terminated`)).toBe("");
  expect(await run("checkpoint restore start")).toBe("");
  const state = await run("state");
  expect(state).toContain("\\u202e");
  expect(JSON.parse(state).instances).toMatchObject([{ state: "running", tags: { a: "\u202e" } }]);
});

test("a missing token and a missing server get one line each", async ({ ec2sim, start }) => {
  const { url, server } = await start({ adminToken: "t" });
  const clock = (...flags) => ec2sim.run(["clock", ...flags], { EC2SIM_URL: url });
  expect(await clock("--admin-token", "t")).toMatchObject({ code: 0, stdout: "2026-01-01T00:00:00.000Z\n" });
  expect(await clock()).toMatchObject({ code: 1, stderr: expect.stringMatching(/^error: .*--admin-token\n$/) });
  await server.close();
  expect(await clock()).toMatchObject({ code: 1, stderr: expect.stringMatching(/^error: no answer .*\n$/) });
});

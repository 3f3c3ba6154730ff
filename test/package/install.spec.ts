import { spawn } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { run } from "../clients/client-environment.ts";

const { devDependencies, allowScripts } = JSON.parse(readFileSync("package.json", "utf8"));
const ours = (name) => `${name}@${devDependencies[name]}`;

const PROGRAM = `
import { AdminError, type FaultSpec, startServer } from "ec2sim";
import faultSchema from "ec2sim/fault.schema.json" with { type: "json" };
import seedSchema from "ec2sim/seed.schema.json" with { type: "json" };

const server = await startServer({ seed: "attach-stall", clock: "manual" });
const fault: FaultSpec = { match: { action: "AttachVolume" }, effect: { type: "stall" } };
const hits: number = (await server.admin.addFault(fault)).hits;
// @ts-expect-error
const refusal = await server.admin.addFault({ effect: { type: "stal" } }).catch((error: unknown) => error);
const status = refusal instanceof AdminError && refusal.status;
const schemas = [faultSchema.type, seedSchema.type];
console.log(JSON.stringify({ region: server.clientConfig.region, hits, status, schemas }));
await server.close();
`;

const sources = {
  async "the tarball"(folder) {
    const { stdout } = await run("npm", ["pack", "--silent", "--pack-destination", folder]);
    return join(folder, stdout.trim());
  },
  // This installs the last commit, without the changes of the work tree.
  async "a git URL"(folder) {
    const clone = join(folder, "ec2sim.git");
    await run("git", ["clone", "--quiet", "--bare", ".", clone]);
    return `git+${pathToFileURL(clone)}`;
  },
};

describe.for(Object.keys(sources))(`installed on Node ${process.versions.node} from %s`, (source) => {
  let project: string;
  const inProject = (command, ...args) =>
    run(command, args, { cwd: project }).catch((error) => Promise.reject(new Error(error.message + error.stdout)));
  const install = (...packages) => inProject("npm", "install", "--prefer-offline", "--no-audit", ...packages);
  const compile = (...args) => inProject("npx", "--no", "--", "tsc", "--strict", "--module", "nodenext", ...args);

  beforeAll(async () => {
    project = mkdtempSync(join(tmpdir(), "ec2sim-"));
    writeFileSync(join(project, "package.json"), JSON.stringify({ type: "module", allowScripts }));
    await install(await sources[source](project), ours("typescript"), ours("@types/node"));
  });
  afterAll(() => rmSync(project, { recursive: true, force: true }), 60_000);

  test("the package holds only what users need", () => {
    const list = (folder) => readdirSync(join(project, "node_modules/ec2sim", folder)).join(" ");
    expect(list(".")).toBe("LICENSE NOTICE README.md dist package.json schema seeds");
    expect(list("dist")).toBe("LICENSES.txt chunks cli dashboard index.d.ts index.js vitest.d.ts vitest.js");
  });

  test("the command serves a bundled seed and the dashboard", async () => {
    const args = ["--no", "ec2sim", "serve", "--seed", "attach-stall", "--port", "0"];
    // A process group of its own, because npx runs the server through a shell that passes no signal on.
    const npx = spawn("npx", args, { cwd: project, detached: true, stdio: ["ignore", "pipe", "inherit"] });
    const line = await Promise.race([once(npx.stdout, "data"), once(npx, "close")]);
    expect(String(line)).toMatch(/^ec2sim listening on /);
    onTestFinished(() => void process.kill(-npx.pid));
    const url = String(line).trim().split(" ").at(-1);
    const get = async (path) => (await fetch(url + path)).text();

    expect(await get("/?Action=DescribeInstances&Version=2016-11-15")).toContain("i-09f01efff96b2f7d4");
    expect(await get("/_admin/ui")).toContain("<script");
  });

  test("a strict program compiles and runs", async () => {
    writeFileSync(join(project, "program.ts"), PROGRAM);
    await compile("program.ts");
    const { stdout } = await inProject("node", "program.js");
    expect(JSON.parse(stdout)).toEqual({ region: "us-west-1", hits: 0, status: 400, schemas: ["object", "object"] });
  });

  test.runIf(source === "the tarball")("the vitest example compiles and passes", async () => {
    await install(ours("vitest"), ours("@aws-sdk/client-ec2"));
    copyFileSync("examples/vitest/stall.test.ts", join(project, "stall.test.ts"));
    await compile("--noEmit", "--skipLibCheck", "stall.test.ts");
    expect((await inProject("npx", "--no", "vitest", "run")).stdout).toContain("1 passed");
  });
});

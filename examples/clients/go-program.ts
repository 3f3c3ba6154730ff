import { execFile, spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const BIN = join(ROOT, ".cache", "bin");

// These clients mostly sleep, and optimising the AWS SDK is most of the cost of building them.
const BUILD_FLAGS = ["-gcflags=all=-N -l -dwarf=false", "-ldflags=-s -w"];
const BUILD_ENVIRONMENT = { CGO_ENABLED: "0", GOGC: "400" };

/** Whether Go is on PATH. Without it, nothing else here works. */
export const hasGo = spawnSync("go", ["version"]).status === 0;

/**
 * Builds a package of the Go module in `test/clients/<module>`, or of one that it requires, and gives the
 * program's path. It is built once for each content of the module, however many processes ask for it.
 */
export async function goProgram(module: string, mainPackage: string, signal?: AbortSignal): Promise<string> {
  const program = join(BIN, `${module}-${basename(mainPackage)}-${fingerprint(module, mainPackage)}`);
  const lock = `${program}.lock`;
  mkdirSync(BIN, { recursive: true });
  while (!existsSync(program)) {
    if (!takeLock(lock)) {
      await sleep(250, undefined, { signal });
      continue;
    }
    const unfinished = `${program}.${process.pid}`;
    try {
      await go(module, ["build", ...BUILD_FLAGS, "-o", unfinished, mainPackage], signal);
      renameSync(unfinished, program);
    } finally {
      rmSync(lock, { force: true });
    }
  }
  return program;
}

/** Where the source of one of a module's dependencies is, in Go's module cache. */
export async function goDependencyFolder(module: string, dependency: string): Promise<string> {
  await go(module, ["mod", "download", dependency]);
  return (await go(module, ["list", "-m", "-f", "{{.Dir}}", dependency])).trim();
}

const moduleFolder = (module: string) => join(ROOT, "test", "clients", module);

async function go(module: string, args: string[], signal?: AbortSignal): Promise<string> {
  const env = { ...process.env, ...BUILD_ENVIRONMENT };
  return (await promisify(execFile)("go", args, { cwd: moduleFolder(module), env, signal })).stdout;
}

function fingerprint(module: string, mainPackage: string): string {
  const folder = moduleFolder(module);
  const hash = createHash("sha256").update([mainPackage, process.platform, process.arch, ...BUILD_FLAGS].join("\n"));
  const files = readdirSync(folder, { recursive: true, encoding: "utf8" });
  for (const file of files.filter((name) => /\.(go|mod|sum)$/.test(name)).sort()) {
    hash.update(file).update(readFileSync(join(folder, file)));
  }
  return hash.digest("hex").slice(0, 12);
}

/** The lock only saves work: two builds at once still give a whole program, as each ends in a rename. */
function takeLock(lock: string): boolean {
  try {
    writeFileSync(lock, String(process.pid), { flag: "wx" });
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "EEXIST") throw error;
    if (!holderIsAlive(lock)) rmSync(lock, { force: true });
    return false;
  }
}

function holderIsAlive(lock: string): boolean {
  try {
    const holder = Number(readFileSync(lock, "utf8"));
    return holder > 0 && process.kill(holder, 0);
  } catch {
    return false;
  }
}

// Lets `npm start` and `npm test` work on a fresh clone: installs if the lock file is newer than what is installed,
// then builds all but the type declarations. Everything goes to stderr, because stdout is for the server's one line.
import { spawnSync } from "node:child_process";
import { statSync } from "node:fs";

const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

function npm(...args) {
  const { status } = spawnSync("npm", args, { stdio: ["ignore", 2, 2], shell: process.platform === "win32" });
  if (status !== 0) process.exit(status ?? 1);
}

const installedAt = changedAt("node_modules/typescript") && changedAt("node_modules/.package-lock.json");
if (changedAt("package-lock.json") > installedAt) npm("ci", "--include=dev", "--no-audit", "--no-fund");
await import("./build.js");

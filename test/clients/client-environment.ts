import { execFile } from "node:child_process";
import { accessSync, constants } from "node:fs";
import { delimiter, join } from "node:path";
import { promisify } from "node:util";
import { environmentFor } from "../../examples/clients/client-environment.ts";

/** The environment of a real client of a test's cloud. */
export function clientEnvironment({ server }, more = {}) {
  return { ...environmentFor(server.clientConfig), ...more };
}

/** The path of a program on PATH, if it is there. */
export function findProgram(name) {
  return process.env.PATH.split(delimiter)
    .map((folder) => join(folder, name))
    .find((path) => {
      try {
        accessSync(path, constants.X_OK);
        return true;
      } catch {
        return false;
      }
    });
}

/** Runs a program to its end. It rejects, with the output, unless the status is 0. */
export const run = promisify(execFile);

import { execFile } from "node:child_process";
import { accessSync, constants } from "node:fs";
import { devNull } from "node:os";
import { delimiter, join } from "node:path";
import { promisify } from "node:util";

/** An environment in which a real client can reach nothing of AWS but ec2sim, whatever the user has configured. */
export function clientEnvironment({ server }, more = {}) {
  const { endpoint, region, credentials } = server.clientConfig;
  const inherited = Object.entries(process.env).filter(([name]) => !/^(AWS_|KUBE)|_proxy$/i.test(name));
  return {
    ...Object.fromEntries(inherited),
    AWS_ENDPOINT_URL: endpoint,
    AWS_REGION: region,
    AWS_DEFAULT_REGION: region,
    AWS_ACCESS_KEY_ID: credentials.accessKeyId,
    AWS_SECRET_ACCESS_KEY: credentials.secretAccessKey,
    AWS_EC2_METADATA_DISABLED: "true",
    AWS_CONFIG_FILE: devNull,
    AWS_SHARED_CREDENTIALS_FILE: devNull,
    ...more,
  };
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

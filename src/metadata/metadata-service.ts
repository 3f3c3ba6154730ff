import { STATUS_CODES } from "node:http";
import { AwsError } from "../cloud/aws-error.ts";
import type { Cloud } from "../cloud/cloud.ts";
import type { Instance } from "../cloud/instances/instance.ts";
import type { ActionTraits } from "../faults/effect.ts";
import { isValidToken, tokenFor } from "./tokens.ts";
import { type Folder, treeOf } from "./tree.ts";
import { VERSIONS } from "./versions.ts";

const LONGEST_TOKEN_SECONDS = 21_600;

/** What faults and the journal call any request for metadata. */
export const instanceMetadata: ActionTraits = { name: "InstanceMetadata", reads: true, starts: [] };

export interface MetadataRequest {
  instanceId: string;
  method: string;
  path: string;
  token?: string;
  /** Of the token that a PUT asks for, in seconds. */
  lifetime?: string;
  isForwarded: boolean;
}

function refusal(status: number, why = ""): AwsError {
  const name = STATUS_CODES[status] ?? "";
  return new AwsError(name.replaceAll(" ", ""), why || name, status);
}

/** Answers a request of version 1 or 2. It throws an `AwsError` with the status of a refusal. */
export function answerMetadata(cloud: Cloud, request: MetadataRequest): string | Buffer {
  const { instanceId, method, token } = request;
  const instance = cloud.instances.table.get(instanceId);
  if (!instance || instance.state === "stopped" || instance.state === "terminated") {
    throw refusal(
      404,
      `${instanceId} ${instance ? `is ${instance.state}` : "does not exist"} in account ${cloud.accountId}`,
    );
  }
  const { endpoint, tokens } = instance.attributes.metadata;
  if (endpoint === "disabled") throw refusal(403);

  const [version, ...names] = request.path.split("/").filter((name) => name !== "");
  if (version === "latest" && names.join("/") === "api/token") return newToken(cloud, request);
  if (token === undefined ? tokens === "required" : !isValidToken(cloud, instanceId, token)) throw refusal(401);
  if (method !== "GET" && method !== "HEAD") throw refusal(method === "PUT" ? 403 : 405);
  if (version === undefined) return VERSIONS.join("\n");
  if (!VERSIONS.includes(version)) throw refusal(404);
  return read(cloud, instance, names);
}

function newToken(cloud: Cloud, { instanceId, method, lifetime = "", isForwarded }: MetadataRequest): string {
  if (method !== "PUT") throw refusal(405);
  if (isForwarded) throw refusal(403);
  // AWS documents a minimum of 1, and was recorded taking 0.
  if (!/^\d+$/.test(lifetime) || Number(lifetime) > LONGEST_TOKEN_SECONDS) throw refusal(400);
  return tokenFor(cloud, instanceId, cloud.now + Number(lifetime) * 1000);
}

function read(cloud: Cloud, instance: Instance, names: string[]): string | Buffer {
  const { userData } = instance.attributes;
  if (userData && names.join("/") === "user-data") return Buffer.from(userData, "base64");
  const { key } = instance.attributes;
  if (key && names.join("/") === "meta-data/public-keys") return `0=${key.name}`;
  const tree = treeOf(cloud, instance);
  // Unlike every folder below it, the top lists its folders without a slash.
  if (names.length === 0) return [...Object.keys(tree), ...(userData ? ["user-data"] : [])].join("\n");

  let found: Folder[string] = tree;
  for (const name of names) found = typeof found === "object" && Object.hasOwn(found, name) ? found[name] : undefined;
  if (found === undefined) throw refusal(404);
  if (typeof found === "string") return found;
  return Object.entries(found)
    .flatMap(([name, entry]) => (entry === undefined ? [] : typeof entry === "string" ? name : `${name}/`))
    .join("\n");
}

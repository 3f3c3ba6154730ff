import type { IncomingMessage, ServerResponse } from "node:http";
import { type Accounts, DEFAULT_ACCOUNT } from "../accounts/accounts.ts";
import { answerMetadata, instanceMetadata, type MetadataRequest } from "../metadata/metadata-service.ts";
import { statusOf } from "../protocol/error-envelope.ts";
import { asAwsError } from "./as-aws-error.ts";
import { type Outcome, runJob } from "./pipeline.ts";
import { record } from "./record.ts";

const INSTANCE_HOST = /^(i-[0-9a-f]{8,17})(?:\.(\d{12}))?(?:\.localhost)?\.?(?::\d+)?$/;
const LIFETIME = "x-aws-ec2-metadata-token-ttl-seconds";

export interface Guest {
  accountId: string;
  instanceId: string;
}

/** The instance that a `Host` header names, if it names one. */
export function guestOfHost(host = ""): Guest | undefined {
  const [, instanceId, accountId = DEFAULT_ACCOUNT] = INSTANCE_HOST.exec(host.toLowerCase()) ?? [];
  return instanceId ? { accountId, instanceId } : undefined;
}

/** Serves a request for instance metadata as if the guest had sent it. */
export async function serveMetadata(
  accounts: Accounts,
  { accountId, instanceId }: Guest,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  const { method = "GET", url = "/", headers } = request.resume();
  const path = decodePath(url);
  const lifetime = headers[LIFETIME]?.toString();
  const token = headers["x-aws-ec2-metadata-token"]?.toString() || undefined;
  const asked = { instanceId, method, path, token, lifetime, isForwarded: "x-forwarded-for" in headers };
  const outcome = await outcomeOf(accounts, accountId, request, asked).catch(
    (error): Outcome => ({ error: asAwsError(error) }),
  );

  const { error, body = error?.message } = outcome;
  if (body === undefined) return void response.destroy();
  response.writeHead(error ? statusOf(error) : 200, {
    "Content-Type": typeof body === "string" ? "text/plain" : "application/octet-stream",
    "Content-Length": Buffer.byteLength(body),
    "X-Content-Type-Options": "nosniff",
    Server: "EC2ws",
    ...(method === "PUT" && !error && { [LIFETIME]: lifetime }),
  });
  response.end(body);
}

async function outcomeOf(
  accounts: Accounts,
  accountId: string,
  request: IncomingMessage,
  asked: MetadataRequest,
): Promise<Outcome> {
  const account = accounts.get(accountId);
  const { cloud } = account;
  const params = { InstanceId: asked.instanceId, Method: asked.method, Path: asked.path };
  const region = cloud.resources.table.get(asked.instanceId)?.region ?? cloud.homeRegion.get();
  const requestId = account.requestIds.next();
  const outcome = await runJob(account, {
    call: { action: instanceMetadata, params: new Map(Object.entries(params)), isDryRun: false },
    region,
    requestId,
    run: () => answerMetadata(cloud, asked),
  });
  record(
    account,
    request,
    { requestId, region, action: instanceMetadata.name, form: String(new URLSearchParams(params)) },
    outcome,
  );
  return outcome;
}

function decodePath(url: string): string {
  const [path = ""] = url.split("?");
  try {
    return decodeURIComponent(path);
  } catch {
    return path;
  }
}

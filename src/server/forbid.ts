import type { IncomingMessage, ServerResponse } from "node:http";
import { AwsError } from "../cloud/aws-error.ts";
import { readCredentials } from "../protocol/credentials.ts";
import { sts } from "../sts/service.ts";
import { serviceFor } from "./services.ts";

/** No account is asked for one, so that a refused request leaves no trace. */
const REQUEST_ID = "00000000-0000-4000-8000-000000000000";

/** Answers 403 as the AWS service that a request's headers and query name. Its body is not read. */
export function forbidAws({ url = "", headers }: IncomingMessage, response: ServerResponse, why: string): void {
  const params = new Map(new URLSearchParams(url.split("?")[1]));
  const service = serviceFor(readCredentials(headers.authorization, params).service, params.get("Action"));
  const error = new AwsError(service === sts ? "AccessDenied" : "UnauthorizedOperation", why, 403);
  response.writeHead(403, { ...service.headers, "x-amzn-RequestId": REQUEST_ID });
  response.end(service.encodeError(error, REQUEST_ID));
}

export function forbidMetadata(response: ServerResponse, why: string): void {
  response.writeHead(403, { "Content-Type": "text/plain", "X-Content-Type-Options": "nosniff" });
  response.end(why);
}

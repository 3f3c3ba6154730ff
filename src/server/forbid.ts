import type { IncomingMessage, ServerResponse } from "node:http";
import { AwsError } from "../cloud/aws-error.ts";
import { readCredentials } from "../protocol/credentials.ts";
import { sts } from "../sts/service.ts";
import { NO_REQUEST_ID } from "./aws-endpoint.ts";
import { serviceFor } from "./services.ts";

/** Answers 403 as the AWS service that a request's headers and query name. It touches neither the body nor an account. */
export function forbidAws({ url = "", headers }: IncomingMessage, response: ServerResponse, why: string): void {
  const params = new Map(new URLSearchParams(url.split("?")[1]));
  const service = serviceFor(readCredentials(headers.authorization, params).service, params.get("Action"));
  const error = new AwsError(service === sts ? "AccessDenied" : "UnauthorizedOperation", why, 403);
  response.writeHead(403, { ...service.headers, "x-amzn-RequestId": NO_REQUEST_ID });
  response.end(service.encodeError(error, NO_REQUEST_ID));
}

export function forbidMetadata(response: ServerResponse, why: string): void {
  response.writeHead(403, { "Content-Type": "text/plain", "X-Content-Type-Options": "nosniff" });
  response.end(why);
}

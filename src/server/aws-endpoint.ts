import type { IncomingMessage, ServerResponse } from "node:http";
import type { Account } from "../accounts/account.ts";
import { type Accounts, accountOfKey } from "../accounts/accounts.ts";
import { AwsError } from "../cloud/aws-error.ts";
import { findRegion } from "../cloud/catalogue/regions.ts";
import { readCredentials } from "../protocol/credentials.ts";
import { statusOf } from "../protocol/error-envelope.ts";
import { type Params, parseForm } from "../protocol/form.ts";
import { formOfJson } from "../protocol/json-request.ts";
import type { Service, ServiceRequest } from "../protocol/service.ts";
import { asAwsError } from "./as-aws-error.ts";
import { atOnce } from "./batches.ts";
import { type Job, type Outcome, runJob } from "./pipeline.ts";
import { readBody } from "./read-body.ts";
import { record } from "./record.ts";
import { serviceFor, ssmActionOf } from "./services.ts";

const LARGEST_BODY = 1024 * 1024;
const LARGE_ANSWER = 16 * 1024;

/** For a refusal that comes before any account could give an id. */
export const NO_REQUEST_ID = "00000000-0000-4000-8000-000000000000";

/** Serves a request to AWS's API. */
export function serveAws(
  accounts: Accounts,
  request: IncomingMessage,
  response: ServerResponse,
  schedule = atOnce,
): void {
  readBody(request, LARGEST_BODY, (body) =>
    schedule.work(() => {
      // The server may have closed while the request waited for its batch.
      if (accounts.isClosed) return;
      const { form, params, refusal } = readForm(request, body);
      const { accessKey, region, service: scope } = readCredentials(request.headers.authorization, params);
      const action = params.get("Action") ?? "";
      const service = serviceFor(scope, action, request.headers["x-amz-target"]);
      let account: Account | undefined;
      let requestId = NO_REQUEST_ID;
      const reply = (outcome: Outcome) => {
        schedule.write(writerOf(response, service, requestId, outcome));
        if (account && action)
          record(account, request, { requestId, region, action: action.slice(0, 100), form }, outcome);
      };
      const fail = (error: unknown) => reply({ error: asAwsError(error) });
      let outcome: Outcome | Promise<Outcome>;
      try {
        account = accounts.get(accountOfKey(accessKey));
        requestId = account.requestIds.next();
        if (refusal) throw refusal;
        const sessionToken = request.headers["x-amz-security-token"]?.toString();
        outcome = runJob(account, jobOf(service, { params, cloud: account.cloud, requestId, sessionToken }, region));
      } catch (error) {
        return fail(error);
      }
      if (outcome instanceof Promise) outcome.then(reply, fail);
      else reply(outcome);
    }),
  );
}

/** The request's parameters, as text and parsed, or why it has none. */
function readForm(
  { method, url = "/", headers }: IncomingMessage,
  body: string | undefined,
): { form: string; params: Params; refusal?: AwsError } {
  const mark = url.indexOf("?");
  const [path, query] = mark === -1 ? [url, ""] : [url.slice(0, mark), url.slice(mark + 1)];
  try {
    if (path !== "/") {
      throw new AwsError("InvalidAction", `ec2sim serves EC2 at / and its admin API under /_admin, not ${path}`, 404);
    }
    if (method === "GET") return { form: query, params: parseForm(query, "first") };
    if (method !== "POST") throw new AwsError("InvalidHttpRequest", `The HTTP method ${method} is not supported.`, 405);
    if (body === undefined)
      throw new AwsError("RequestEntityTooLarge", `The request body is over ${LARGEST_BODY} bytes.`, 413);
    const ssmAction = ssmActionOf(headers["x-amz-target"]);
    const sent = ssmAction ? formOfJson(ssmAction, body) : body;
    const form = query ? `${query}&${sent}` : sent;
    return { form, params: parseForm(form) };
  } catch (error) {
    return { form: "", params: new Map(), refusal: asAwsError(error) };
  }
}

function jobOf(service: Service, request: ServiceRequest, region: string | undefined): Job {
  const { params, cloud, requestId } = request;
  const name = params.get("Action");
  if (!name) throw new AwsError("MissingAction", "The request is missing an action or a required parameter.");
  const action = service.actions.get(name) ?? service.refuseAction(name);
  if (region && !findRegion(region)) throw new AwsError("InvalidRegion", `The region '${region}' does not exist.`);
  return {
    call: { action, params, isDryRun: params.get("DryRun")?.toLowerCase() === "true" },
    region: region ?? cloud.homeRegion.get(),
    requestId,
    run: () => service.answer(action, request),
  };
}

function writerOf(response: ServerResponse, service: Service, requestId: string, { body, error }: Outcome): () => void {
  const text = error ? service.encodeError(error, requestId) : body;
  if (text === undefined) return () => response.destroy();
  // A large text is encoded at once: until then it is a tree of many small strings, which is costly to keep.
  const data = text.length > LARGE_ANSWER ? Buffer.from(text) : text;
  const headers = ["x-amzn-RequestId", requestId, "Content-Length", String(Buffer.byteLength(data))];
  for (const name in service.headers) headers.push(name, service.headers[name] ?? "");
  return () => {
    response.writeHead(error ? statusOf(error) : 200, headers);
    response.end(data);
  };
}

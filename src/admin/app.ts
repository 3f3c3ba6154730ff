import express, { type ErrorRequestHandler, type Express, type Request, type Response } from "express";
import { DEFAULT_ACCOUNT } from "../accounts/accounts.ts";
import { decodeText } from "../input/decode-text.ts";
import { checkJsonSize } from "../input/document-size.ts";
import { InputError } from "../input/input-error.ts";
import { parseDocument } from "../input/parse-document.ts";
import { validate } from "../input/validate.ts";
import { DISK_FULL, isDiskFull } from "../store/database-file.ts";
import { accountQuery } from "./account-query.ts";
import { sendAdminError } from "./admin-error.ts";
import { withOpenApi } from "./openapi.ts";
import { type Administered, bodySchemaOf, type Route } from "./route.ts";
import { routes } from "./routes.ts";

/** Room for the state of the largest cluster. */
const LARGEST_BODY_MB = 128;
const bodyTooLarge = () => new InputError(`a body is at most ${LARGEST_BODY_MB} MB`, "too-large");

/** The admin API. `report` hears of errors that are ours and not the caller's. */
export function adminApp(administered: Administered, report: (error: unknown) => void): Express {
  const api = express.Router();
  // Express would wait for the whole of a body before it refused it.
  api.use((request, _response, next) =>
    next(Number(request.get("Content-Length")) > LARGEST_BODY_MB * 2 ** 20 ? bodyTooLarge() : undefined),
  );
  api.use(express.raw({ type: () => true, limit: `${LARGEST_BODY_MB}mb` }));
  const all = withOpenApi(routes);
  for (const route of all) api[route.method](route.path, handlerOf(route, administered));
  for (const { path } of all) {
    const allowed = all
      .filter((it) => it.path === path)
      .map((it) => it.method.toUpperCase())
      .join(", ");
    api.all(path, (request, response) => {
      sendAdminError(
        response.set("Allow", allowed),
        "method-not-allowed",
        `${path} takes ${allowed}, not ${request.method}`,
      );
    });
  }

  const onError: ErrorRequestHandler = (error: Error & { status?: number }, _request, response, _next) => {
    if (error instanceof InputError) return sendAdminError(response, error.code, error.message);
    if (error.status === 413) return sendAdminError(response, "too-large", bodyTooLarge().message);
    if (error.status && error.status < 500) return sendAdminError(response, "invalid-input", error.message);
    if (isDiskFull(error)) return sendAdminError(response, "internal", DISK_FULL);
    report(error);
    sendAdminError(response, "internal", error.message);
  };
  return express()
    .disable("x-powered-by")
    .disable("etag")
    .use("/_admin", api)
    .use((request, response) =>
      sendAdminError(response, "not-found", `there is no route ${request.method} ${request.path}`),
    )
    .use(onError);
}

function handlerOf(route: Route, administered: Administered) {
  const querySchema = accountQuery.extend(route.query?.shape ?? {});
  const cause = { kind: "admin", name: `${route.method.toUpperCase()} ${route.path}` } as const;
  return async (request: Request, response: Response) => {
    const { account: id = DEFAULT_ACCOUNT, ...query } = validate(querySchema, { ...request.query }, "query");
    const body = validate(bodySchemaOf(route), await bodyOf(request), "body");
    const gone = new AbortController();
    response.once("close", () => gone.abort());
    const account = () => administered.accounts.get(id as string);
    const answer = await route.handle({
      ...administered,
      get account() {
        return account();
      },
      params: request.params as Record<string, string>,
      query,
      body,
      hostname: request.hostname,
      signal: gone.signal,
      transact: (work) => account().transact(cause, () => work(account())),
    });
    response
      .status(route.status ?? 200)
      .set("Cache-Control", "no-store")
      .json(answer);
  };
}

/** JSON whatever the content type says, since `curl -d` calls everything a form; YAML where it says so. */
async function bodyOf(request: Request): Promise<unknown> {
  const text = request.body instanceof Buffer ? decodeText(request.body, "body") : "";
  if (text.trim() === "") return {};
  if (request.get("Content-Type")?.includes("yaml")) return (await parseDocument(text, "body")) ?? {};
  checkJsonSize(text, "body");
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new InputError(`body: ${(error as Error).message}; for YAML, send Content-Type: application/yaml`);
  }
}

import type { RequestListener } from "node:http";
import type { Accounts } from "../accounts/accounts.ts";
import { sendAdminError } from "../admin/admin-error.ts";
import { serveDashboard } from "../admin/dashboard.ts";
import type { Administered } from "../admin/route.ts";
import { hasToken } from "./admin-token.ts";
import { serveAws } from "./aws-endpoint.ts";
import { inBatches } from "./batches.ts";
import type { Guard } from "./browser-guard.ts";
import { forbidAws, forbidMetadata } from "./forbid.ts";
import { reportError } from "./log.ts";
import { type Guest, guestOfHost, serveMetadata } from "./metadata-endpoint.ts";

const ADMIN = /^\/_admin(?:[/?]|$)/;
const NEEDS_NO_TOKEN = /^\/_admin\/health(?:\?|$)/;

/** Sends each request to an instance's metadata, AWS's API or the admin API. Express loads when the first admin request comes. */
export function router(administered: Administered, guard: Guard, adminToken: string | undefined): RequestListener {
  let admin: Promise<RequestListener> | undefined;
  const batches = inBatches();
  return (request, response) => {
    const { url = "/" } = request;
    const guest = guestOfHost(request.headers.host);
    if (guest) return guestRouter(administered.accounts, guard, guest)(request, response);
    if (!ADMIN.test(url)) {
      const refusal = guard(request);
      if (!refusal && serveDashboard(request, response)) return;
      return refusal
        ? forbidAws(request, response, refusal)
        : serveAws(administered.accounts, request, response, batches);
    }
    // A page cannot know the token, so with one the admin API may stand behind a proxy of any name.
    const refusal = adminToken ? undefined : guard(request);
    if (refusal) return sendAdminError(response, "forbidden", refusal);
    if (serveDashboard(request, response)) return;
    if (adminToken && !NEEDS_NO_TOKEN.test(url) && !hasToken(request, adminToken)) {
      response.setHeader("WWW-Authenticate", "Bearer");
      return sendAdminError(response, "unauthorized", "send this server's admin token as Authorization: Bearer");
    }
    admin ??= import("../admin/app.ts").then(({ adminApp }) => adminApp(administered, reportError));
    void admin.then((app) => app(request, response));
  };
}

/** Answers every request with one instance's metadata. */
export function guestRouter(accounts: Accounts, guard: Guard, guest: Guest): RequestListener {
  return (request, response) => {
    const refusal = guard(request);
    return refusal ? forbidMetadata(response, refusal) : serveMetadata(accounts, guest, request, response);
  };
}

import type { RequestListener } from "node:http";
import { sendAdminError } from "../admin/admin-error.ts";
import type { Administered } from "../admin/route.ts";
import { hasToken } from "./admin-token.ts";
import { serveAws } from "./aws-endpoint.ts";
import { reportError } from "./log.ts";
import { guestOfHost, serveMetadata } from "./metadata-endpoint.ts";

const ADMIN = /^\/_admin(?:[/?]|$)/;
const NEEDS_NO_TOKEN = /^\/_admin\/health(?:\?|$)/;

/** Sends each request to an instance's metadata, AWS's API or the admin API. Express loads when the first admin request comes. */
export function router(administered: Administered, adminToken: string | undefined): RequestListener {
  let admin: Promise<RequestListener> | undefined;
  return (request, response) => {
    const { url = "/" } = request;
    const guest = guestOfHost(request.headers.host);
    if (guest) return serveMetadata(administered.accounts, guest, request, response);
    if (!ADMIN.test(url)) return serveAws(administered.accounts, request, response);
    if (adminToken && !NEEDS_NO_TOKEN.test(url) && !hasToken(request, adminToken)) {
      response.setHeader("WWW-Authenticate", "Bearer");
      return sendAdminError(response, "unauthorized", "send this server's admin token as Authorization: Bearer");
    }
    admin ??= import("../admin/app.ts").then(({ adminApp }) => adminApp(administered, reportError));
    void admin.then((app) => app(request, response));
  };
}

import { readFile } from "node:fs/promises";
import type { IncomingMessage, ServerResponse } from "node:http";
import { packageFile } from "../store/package-files.ts";
import { sendAdminError } from "./admin-error.ts";

const HOME = "/_admin/ui";
const PAGE = { name: "index.html", type: "text/html" };

const FILES = new Map([
  [HOME, PAGE],
  [`${HOME}/`, PAGE],
  [`${HOME}/main.js`, { name: "main.js", type: "text/javascript" }],
  [`${HOME}/style.css`, { name: "style.css", type: "text/css" }],
  [`${HOME}/icon.svg`, { name: "icon.svg", type: "image/svg+xml" }],
]);

const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "img-src 'self'",
  "connect-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
  "require-trusted-types-for 'script'",
].join("; ");

/** Answers a request that is for the dashboard, and says whether it was. The files hold no data, so they need no token. */
export function serveDashboard({ method, url = "/", headers }: IncomingMessage, response: ServerResponse): boolean {
  if (url === "/" && method === "GET" && headers.accept?.includes("text/html")) {
    response.writeHead(302, { Location: HOME, Vary: "Accept" }).end();
    return true;
  }
  const file = url.startsWith(HOME) && FILES.get(url.split("?")[0] ?? "");
  if (!file) return false;
  if (method === "GET" || method === "HEAD") void send(file, response);
  else sendAdminError(response.setHeader("Allow", "GET, HEAD"), "method-not-allowed", `/ui takes GET, not ${method}`);
  return true;
}

async function send({ name, type }: typeof PAGE, response: ServerResponse): Promise<void> {
  const body = await readFile(packageFile(`dist/dashboard/${name}`)).catch(() => undefined);
  if (!body) return sendAdminError(response, "not-found", "the dashboard is not built; run npm run build");
  response
    .writeHead(200, {
      "Content-Type": `${type}; charset=utf-8`,
      "Content-Length": body.length,
      "Content-Security-Policy": POLICY,
      "X-Content-Type-Options": "nosniff",
      "Cache-Control": "no-cache",
    })
    .end(body);
}

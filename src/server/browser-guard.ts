import { lookup } from "node:dns/promises";
import type { IncomingMessage } from "node:http";
import { guestOfHost } from "./metadata-endpoint.ts";

const LOOPBACK_ADDRESS = /^(?:(?:::ffff:)?127\.|::1$)/i;
const LOOPBACK_HOST = /^(?:127(?:\.\d{1,3}){3}|\[::1\]|(?:[\w-]+\.)*localhost\.?)(?::\d+)?$/i;
/** Where a link from elsewhere may lead: opening these changes nothing. */
const LANDING = /^\/(?:$|_admin\/ui(?:[/?]|$))/;

/** Says why a request is refused, if it is. */
export type Guard = (request: IncomingMessage) => string | undefined;

/** The guard that keeps web pages in the user's browser from driving or reading a server that listens on `bound`. */
export async function browserGuard(bound: string): Promise<Guard> {
  // A name that does not resolve is reported by the attempt to listen on it.
  const { address } = await lookup(bound).catch(() => ({ address: "" }));
  const checksHost = LOOPBACK_ADDRESS.test(address);
  const ownName = bound.toLowerCase();
  const isOwn = (host: string) =>
    LOOPBACK_HOST.test(host) || guestOfHost(host) || host.toLowerCase().replace(/:\d+$|[[\]]/g, "") === ownName;

  return (request) => {
    const { host } = request.headers;
    // By DNS rebinding a page makes this server its own origin, but under a name of its own.
    if (checksHost && host && !isOwn(host)) {
      return `ec2sim listens on loopback and refuses the Host ${quoted(host)}; call it as localhost, or start it with --host 0.0.0.0`;
    }
    const evidence = otherSite(request);
    return evidence && `ec2sim refuses requests from web pages of other origins (${evidence})`;
  };
}

/** The header that shows a page of another origin behind a request. */
function otherSite({ method, url = "", headers }: IncomingMessage): string | undefined {
  const { host, origin, referer, "sec-fetch-site": site } = headers;
  if (origin !== undefined && !isAt(origin, host)) return `Origin: ${quoted(origin)}`;
  if (site === "same-origin" || site === "none") return undefined;
  // Over plain HTTP, browsers send `Sec-Fetch-*` only to loopback.
  if (site === undefined && (referer === undefined || isAt(referer, host))) return undefined;
  const opensTab = site === undefined || headers["sec-fetch-dest"] === "document";
  if (method === "GET" && opensTab && LANDING.test(url)) return undefined;
  return site === undefined ? `Referer: ${quoted(referer)}` : `Sec-Fetch-Site: ${quoted(site)}`;
}

const isAt = (url: string, host = "") => URL.canParse(url) && host !== "" && new URL(url).host === host.toLowerCase();

const quoted = (value: unknown) => JSON.stringify(String(value).slice(0, 200));

import type { Params } from "./form.ts";

interface Credentials {
  accessKey?: string;
  region?: string;
  service?: string;
}

const SCOPE = String.raw`([^/,\s]*)(?:/\d{8}/([^/,\s]*)/([^/,\s]*)/aws4_request)?`;
const IN_HEADER = new RegExp(`Credential=${SCOPE}`);
const IN_PARAMETER = new RegExp(`^${SCOPE}`);

/** Who the request says it is from, and where it is meant for. The signature is not checked. */
export function readCredentials(authorizationHeader: string | undefined, params: Params): Credentials {
  const presigned = params.get("X-Amz-Credential");
  const scope =
    (authorizationHeader && IN_HEADER.exec(authorizationHeader)) || (presigned && IN_PARAMETER.exec(presigned));
  if (!scope) return { accessKey: params.get("AWSAccessKeyId") || undefined };
  return { accessKey: scope[1] || undefined, region: scope[2] || undefined, service: scope[3] || undefined };
}

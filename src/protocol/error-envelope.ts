import type { AwsError } from "../cloud/aws-error.ts";
import { escapeXml, XML_DECLARATION } from "./xml.ts";

const STATUS_BY_CODE = new Map([
  ["AuthFailure", 401],
  ["UnauthorizedOperation", 403],
  ["DryRunOperation", 412],
  ["InternalError", 500],
  ["InternalFailure", 500],
  ["ServerInternal", 500],
  ["RequestLimitExceeded", 503],
  ["ServiceUnavailable", 503],
  ["Unavailable", 503],
]);

const NO_CAPACITY = /^Insufficient\w*Capacity$/;

export function statusOf(error: AwsError): number {
  return error.status ?? STATUS_BY_CODE.get(error.code) ?? (NO_CAPACITY.test(error.code) ? 500 : 400);
}

export function encodeError(error: AwsError, requestId: string): string {
  const details = `<Code>${escapeXml(error.code)}</Code><Message>${escapeXml(error.message)}</Message>`;
  return `${XML_DECLARATION}<Response><Errors><Error>${details}</Error></Errors><RequestID>${escapeXml(requestId)}</RequestID></Response>`;
}

import { NotModelled } from "../cloud/aws-error.ts";
import { statusOf } from "../protocol/error-envelope.ts";
import type { Service } from "../protocol/service.ts";
import { escapeXml } from "../protocol/xml.ts";
import { assumeRole } from "./assume-role.ts";
import { getCallerIdentity } from "./get-caller-identity.ts";
import type { Elements, StsAction } from "./sts-action.ts";

const document = (root: string, elements: Elements) =>
  `<${root} xmlns="https://sts.amazonaws.com/doc/2011-06-15/">${xmlOf(elements)}</${root}>`;

function xmlOf(elements: Elements): string {
  return Object.entries(elements)
    .map(([name, value]) =>
      value === undefined ? "" : `<${name}>${typeof value === "string" ? escapeXml(value) : xmlOf(value)}</${name}>`,
    )
    .join("");
}

/** The two calls that EC2's clients make at start-up. */
export const sts: Service<StsAction> = {
  headers: { "Content-Type": "text/xml" },
  actions: new Map([assumeRole, getCallerIdentity].map((action) => [action.name, action])),

  refuseAction(name) {
    throw new NotModelled(`the STS action ${name}`);
  },

  answer: ({ name, run }, request) =>
    document(`${name}Response`, {
      [`${name}Result`]: run(request),
      ResponseMetadata: { RequestId: request.requestId },
    }),

  encodeError: (error, RequestId) =>
    document("ErrorResponse", {
      Error: { Type: statusOf(error) < 500 ? "Sender" : "Receiver", Code: error.code, Message: error.message },
      RequestId,
    }),
};

import { NotModelled } from "../cloud/aws-error.ts";
import type { Service } from "../protocol/service.ts";
import { getParameter } from "./get-parameter.ts";
import { getParameters } from "./get-parameters.ts";
import type { SsmAction } from "./parameters.ts";

/** The calls with which clients look up an image by its public alias. */
export const ssm: Service<SsmAction> = {
  headers: { "Content-Type": "application/x-amz-json-1.1" },
  actions: new Map([getParameter, getParameters].map((action) => [action.name, action])),

  refuseAction(name) {
    throw new NotModelled(`the SSM action ${name}`);
  },

  answer: ({ run }, request) => JSON.stringify(run(request)),

  encodeError: ({ code, message }) => JSON.stringify({ __type: code, message }),
};

import { NotModelled } from "../cloud/aws-error.ts";
import { decodeRequest } from "../protocol/decode.ts";
import { encodeResponse } from "../protocol/encode.ts";
import { encodeError } from "../protocol/error-envelope.ts";
import { shapesOf } from "../protocol/model.ts";
import type { Service } from "../protocol/service.ts";
import type { Action } from "./action.ts";
import { actions } from "./actions.ts";

export const ec2: Service<Action> = {
  headers: { "Content-Type": "text/xml;charset=UTF-8", "Cache-Control": "no-cache, no-store", Server: "AmazonEC2" },
  actions,

  refuseAction(name) {
    shapesOf(name); // Throws AWS's own refusal for a name that is no action at all.
    throw new NotModelled(`the action ${name}`);
  },

  answer({ name, accepts, run }, { params, cloud, requestId }) {
    const request = decodeRequest(name, params, (path, wireName) => {
      if (!accepts(path)) throw new NotModelled(`the parameter ${wireName} of ${name}`);
    });
    return encodeResponse(name, run(request, cloud), requestId);
  },

  encodeError,
};

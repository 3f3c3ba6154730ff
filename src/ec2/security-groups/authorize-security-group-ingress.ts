import { action } from "../action.ts";
import { authorize } from "./authorize.ts";
import { INGRESS_PARAMETERS, PERMISSION_PARAMETERS } from "./requested-permissions.ts";

export const authorizeSecurityGroupIngress = action(
  "AuthorizeSecurityGroupIngress",
  { models: ["GroupId", "TagSpecifications", ...PERMISSION_PARAMETERS, ...INGRESS_PARAMETERS] },
  (request, cloud) => authorize(request, false, cloud),
);

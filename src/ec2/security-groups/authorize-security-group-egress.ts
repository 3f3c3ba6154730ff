import { action } from "../action.ts";
import { authorize } from "./authorize.ts";
import { PERMISSION_PARAMETERS } from "./requested-permissions.ts";

export const authorizeSecurityGroupEgress = action(
  "AuthorizeSecurityGroupEgress",
  { models: ["GroupId", "TagSpecifications", ...PERMISSION_PARAMETERS] },
  (request, cloud) => authorize(request, true, cloud),
);

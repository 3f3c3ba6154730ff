import { action } from "../action.ts";
import { INGRESS_PARAMETERS, PERMISSION_PARAMETERS } from "./requested-permissions.ts";
import { revoke } from "./revoke.ts";

export const revokeSecurityGroupIngress = action(
  "RevokeSecurityGroupIngress",
  { models: ["GroupId", "SecurityGroupRuleIds", ...PERMISSION_PARAMETERS, ...INGRESS_PARAMETERS] },
  (request, cloud) => revoke(request, false, cloud),
);

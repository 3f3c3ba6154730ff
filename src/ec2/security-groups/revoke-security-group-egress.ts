import { action } from "../action.ts";
import { PERMISSION_PARAMETERS } from "./requested-permissions.ts";
import { revoke } from "./revoke.ts";

export const revokeSecurityGroupEgress = action(
  "RevokeSecurityGroupEgress",
  { models: ["GroupId", "SecurityGroupRuleIds", ...PERMISSION_PARAMETERS] },
  (request, cloud) => revoke(request, true, cloud),
);

import { action } from "../action.ts";
import { PERMISSION_PARAMETERS } from "./requested-permissions.ts";
import { updateDescriptions } from "./update-descriptions.ts";

export const updateSecurityGroupRuleDescriptionsIngress = action(
  "UpdateSecurityGroupRuleDescriptionsIngress",
  { models: ["GroupId", "GroupName", "SecurityGroupRuleDescriptions", ...PERMISSION_PARAMETERS] },
  (request, cloud) => updateDescriptions(request, false, cloud),
);

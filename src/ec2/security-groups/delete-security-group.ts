import { action } from "../action.ts";
import { requestedGroup } from "./requested-group.ts";

export const deleteSecurityGroup = action(
  "DeleteSecurityGroup",
  { models: ["GroupId", "GroupName"] },
  (request, cloud) => {
    const group = requestedGroup(request, cloud);
    cloud.securityGroups.delete(group);
    return { Return: true, GroupId: group.id };
  },
);

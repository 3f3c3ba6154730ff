import { missingParameter } from "../../cloud/aws-error.ts";
import type { Cloud } from "../../cloud/cloud.ts";
import { securityGroupKind } from "../../cloud/networks/errors.ts";
import type { SecurityGroup } from "../../cloud/networks/security-groups.ts";
import { stopIfDryRun, wellFormed } from "../action.ts";

/** A name alone means a group of the default VPC. */
export const groupsNamed = (names: string[], { securityGroups, vpcs }: Cloud) =>
  names.map((name) => securityGroups.named(vpcs.getDefault().id, name));

/** Checks how a request names its group, stops a dry run, and finds the group. */
export function requestedGroup(
  request: { GroupId?: string; GroupName?: string; DryRun?: boolean },
  { securityGroups, vpcs }: Cloud,
): SecurityGroup {
  const { GroupId: id, GroupName: name } = request;
  if (id) wellFormed(securityGroupKind, id);
  else if (!name) throw missingParameter("groupName or groupId");
  stopIfDryRun(request);
  return id ? securityGroups.get(id) : securityGroups.named(vpcs.getDefault().id, name ?? "");
}

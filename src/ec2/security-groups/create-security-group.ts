import { invalidParameter, invalidValue } from "../../cloud/aws-error.ts";
import { action, required, stopIfDryRun } from "../action.ts";
import { requestedTags } from "../tags/tag-specifications.ts";
import { ALLOWED_TEXT, isAllowedText } from "./allowed-text.ts";
import { groupView } from "./group-view.ts";

export const createSecurityGroup = action(
  "CreateSecurityGroup",
  { models: ["GroupName", "Description", "VpcId", "TagSpecifications"] },
  (request, cloud) => {
    const { vpcs, securityGroups } = cloud;
    const name = required(request.GroupName?.trim(), "GroupName");
    const description = required(request.Description, "GroupDescription");
    const { "security-group": tags } = requestedTags(request.TagSpecifications, "security-group");
    if (!isAllowedText(name))
      throw invalidValue(`Invalid security group name. Valid names are non-empty strings ${ALLOWED_TEXT}`);
    if (!isAllowedText(description))
      throw invalidValue(`Invalid security group description. Valid descriptions are strings ${ALLOWED_TEXT}`);
    if (name.startsWith("sg-")) throw invalidParameter("GroupName", name, "Group names may not be in the format sg-*.");
    if (name.toLowerCase() === "default") throw invalidValue(`Cannot use reserved security group name: ${name}`);
    stopIfDryRun(request);
    const vpc = request.VpcId ? vpcs.get(request.VpcId) : vpcs.getDefault();
    const { GroupId, SecurityGroupArn, Tags } = groupView(
      securityGroups.create(vpc, name, description, { tags }),
      cloud,
    );
    return { GroupId, SecurityGroupArn, Tags };
  },
);

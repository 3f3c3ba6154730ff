import type { SecurityGroup as SdkGroup } from "@aws-sdk/client-ec2";
import type { Cloud } from "../../cloud/cloud.ts";
import type { SecurityGroup } from "../../cloud/networks/security-groups.ts";
import { describeTagsOf } from "../tags/tag-view.ts";
import { permissionsView } from "./rule-view.ts";

export function groupView({ id, region, vpcId, name, description }: SecurityGroup, cloud: Cloud): SdkGroup {
  const rules = cloud.securityGroupRules.ofGroup(id);
  const permissions = (isEgress: boolean) =>
    permissionsView(
      rules.filter((rule) => rule.isEgress === isEgress),
      cloud,
    );
  return {
    GroupId: id,
    SecurityGroupArn: `arn:aws:ec2:${region}:${cloud.accountId}:security-group/${id}`,
    GroupName: name,
    Description: description,
    OwnerId: cloud.accountId,
    VpcId: vpcId,
    IpPermissions: permissions(false),
    IpPermissionsEgress: permissions(true),
    Tags: describeTagsOf(cloud, id),
  };
}

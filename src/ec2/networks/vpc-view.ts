import type { Vpc as SdkVpc } from "@aws-sdk/client-ec2";
import type { Cloud } from "../../cloud/cloud.ts";
import type { Vpc } from "../../cloud/networks/vpcs.ts";
import { describeTagsOf } from "../tags/tag-view.ts";

export const vpcView = (vpc: Vpc, cloud: Cloud): SdkVpc => ({
  VpcId: vpc.id,
  OwnerId: cloud.accountId,
  State: "available",
  CidrBlock: vpc.cidr,
  CidrBlockAssociationSet: [
    {
      AssociationId: vpc.id.replace("vpc-", "vpc-cidr-assoc-"),
      CidrBlock: vpc.cidr,
      CidrBlockState: { State: "associated" },
    },
  ],
  DhcpOptionsId: cloud.resources.fixedId("dopt", vpc.region),
  InstanceTenancy: "default",
  IsDefault: vpc.isDefault,
  BlockPublicAccessStates: { InternetGatewayBlockMode: "off" },
  Tags: describeTagsOf(cloud, vpc.id),
});

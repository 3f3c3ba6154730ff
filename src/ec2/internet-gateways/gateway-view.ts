import type { AttachmentStatus, InternetGateway as SdkGateway } from "@aws-sdk/client-ec2";
import type { Cloud } from "../../cloud/cloud.ts";
import type { InternetGateway } from "../../cloud/networks/internet-gateways.ts";
import { describeTagsOf } from "../tags/tag-view.ts";

export const gatewayView = ({ id, vpcId }: InternetGateway, cloud: Cloud): SdkGateway => ({
  InternetGatewayId: id,
  OwnerId: cloud.accountId,
  // AWS says `available` of an attached gateway, which the SDK's type lacks.
  Attachments: vpcId ? [{ VpcId: vpcId, State: "available" as AttachmentStatus }] : [],
  Tags: describeTagsOf(cloud, id) ?? [],
});

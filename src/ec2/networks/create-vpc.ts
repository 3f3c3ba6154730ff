import { invalidParameter, NotModelled } from "../../cloud/aws-error.ts";
import { action, stopIfDryRun } from "../action.ts";
import { requestedTags } from "../tags/tag-specifications.ts";
import { requestedCidr } from "./requested-cidr.ts";
import { vpcView } from "./vpc-view.ts";

export const createVpc = action(
  "CreateVpc",
  { models: ["CidrBlock", "InstanceTenancy", "AmazonProvidedIpv6CidrBlock", "TagSpecifications"] },
  (request, cloud) => {
    const { InstanceTenancy: tenancy = "default" } = request;
    const cidr = requestedCidr(request.CidrBlock, "cidrBlock");
    const { vpc: tags } = requestedTags(request.TagSpecifications, "vpc");
    if (tenancy === "dedicated") throw new NotModelled("VPCs with dedicated tenancy");
    if (tenancy !== "default") throw invalidParameter("instanceTenancy", tenancy, "It must be default or dedicated.");
    if (request.AmazonProvidedIpv6CidrBlock) throw new NotModelled("VPCs with IPv6 blocks");
    stopIfDryRun(request);
    const vpc = cloud.vpcs.create({ region: cloud.region.name, cidr, isDefault: false }, { tags });
    return {
      Vpc: {
        ...vpcView(vpc, cloud),
        State: "pending" as const,
        Ipv6CidrBlockAssociationSet: [],
        BlockPublicAccessStates: undefined,
      },
    };
  },
);

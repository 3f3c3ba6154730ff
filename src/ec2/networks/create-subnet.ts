import { invalidParameter } from "../../cloud/aws-error.ts";
import { action, required, stopIfDryRun } from "../action.ts";
import { requestedTags } from "../tags/tag-specifications.ts";
import { requestedZone } from "../zones/requested-zone.ts";
import { requestedCidr } from "./requested-cidr.ts";
import { subnetView } from "./subnet-view.ts";

export const createSubnet = action(
  "CreateSubnet",
  { models: ["VpcId", "CidrBlock", "AvailabilityZone", "AvailabilityZoneId", "TagSpecifications"] },
  (request, cloud) => {
    const vpcId = required(request.VpcId, "vpcId");
    const cidr = requestedCidr(request.CidrBlock, "cidrBlock");
    const { subnet: tags } = requestedTags(request.TagSpecifications, "subnet");
    const { zones } = cloud.region;
    const [parameter, key] = request.AvailabilityZone
      ? (["availabilityZone", "name"] as const)
      : (["availabilityZoneId", "id"] as const);
    const unknown = (asked: string) =>
      invalidParameter(
        parameter,
        asked,
        `Subnets can currently only be created in the following availability zones: ${zones.map((it) => it[key]).join(", ")}.`,
      );
    const zone = required(requestedZone(cloud, request, unknown) ?? zones[0], parameter).name;
    stopIfDryRun(request);
    const subnet = cloud.subnets.create(
      cloud.vpcs.get(vpcId),
      { zone, cidr, isDefault: false, mapPublicIp: false },
      { tags },
    );
    return { Subnet: subnetView(subnet, cloud) };
  },
);

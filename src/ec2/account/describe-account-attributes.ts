import { invalidParameter } from "../../cloud/aws-error.ts";
import { action, stopIfDryRun } from "../action.ts";

export const describeAccountAttributes = action(
  "DescribeAccountAttributes",
  { models: ["AttributeNames"] },
  (request, cloud) => {
    stopIfDryRun(request);
    const values = new Map([
      ["supported-platforms", "VPC"],
      ["vpc-max-security-groups-per-interface", "5"],
      ["max-elastic-ips", "5"],
      ["max-instances", "20"],
      ["vpc-max-elastic-ips", "5"],
      ["default-vpc", cloud.vpcs.table.where("region = ? AND isDefault").get(cloud.region.name)?.id ?? "none"],
    ]);
    const names = request.AttributeNames?.length ? new Set(request.AttributeNames) : values.keys();
    return {
      AccountAttributes: [...names].map((AttributeName) => {
        const AttributeValue = values.get(AttributeName);
        if (!AttributeValue) throw invalidParameter("attributeName", AttributeName, "Unknown attribute.");
        return { AttributeName, AttributeValues: [{ AttributeValue }] };
      }),
    };
  },
);

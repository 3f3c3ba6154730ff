import { invalidCombination, invalidParameter } from "../../cloud/aws-error.ts";
import { action, stopIfDryRun } from "../action.ts";
import { requestedVolumeId } from "./volume-ids.ts";

export const describeVolumeAttribute = action(
  "DescribeVolumeAttribute",
  { models: ["VolumeId", "Attribute"] },
  (request, { volumes }) => {
    stopIfDryRun(request);
    const { Attribute } = request;
    if (!Attribute) throw invalidCombination("No attributes specified.");
    if (Attribute !== "autoEnableIO" && Attribute !== "productCodes") {
      throw invalidParameter("attribute", Attribute, "Unknown attribute.");
    }
    const VolumeId = requestedVolumeId(request.VolumeId);
    const { autoEnableIo: Value = false } = volumes.get(VolumeId);
    return Attribute === "productCodes" ? { VolumeId, ProductCodes: [] } : { VolumeId, AutoEnableIO: { Value } };
  },
);

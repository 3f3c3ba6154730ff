import { invalidCombination, invalidParameter } from "../../cloud/aws-error.ts";
import { volumeKind } from "../../cloud/volumes/errors.ts";
import { action, required, stopIfDryRun, wellFormed } from "../action.ts";
import { expectedVolumeId } from "./volume-ids.ts";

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
    const VolumeId = wellFormed(volumeKind, required(request.VolumeId, "volumeId"), expectedVolumeId("volumeId"));
    const { autoEnableIo: Value = false } = volumes.get(VolumeId);
    return Attribute === "productCodes" ? { VolumeId, ProductCodes: [] } : { VolumeId, AutoEnableIO: { Value } };
  },
);

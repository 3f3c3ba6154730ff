import type { CreateVolumePermission } from "@aws-sdk/client-ec2";
import { snapshotKind } from "../../cloud/snapshots/errors.ts";
import { EVERYONE } from "../../cloud/snapshots/sharing.ts";
import { action, required, stopIfDryRun, wellFormed } from "../action.ts";
import { requestedAttribute } from "./requested-attribute.ts";

export const describeSnapshotAttribute = action(
  "DescribeSnapshotAttribute",
  { models: ["SnapshotId", "Attribute"] },
  (request, { snapshots }) => {
    const attribute = requestedAttribute(request, "createVolumePermission", "productCodes");
    stopIfDryRun(request);
    const SnapshotId = wellFormed(snapshotKind, required(request.SnapshotId, "snapshotId"));
    const { sharedWith = [] } = snapshots.owned(SnapshotId);
    if (attribute === "productCodes") return { SnapshotId, ProductCodes: [] };
    return { SnapshotId, CreateVolumePermissions: sharedWith.map(permissionOf) };
  },
);

const permissionOf = (grantee: string): CreateVolumePermission =>
  grantee === EVERYONE ? { Group: grantee } : { UserId: grantee };

import { existingKey } from "../../cloud/volumes/encryption.ts";
import { action, required, stopIfDryRun } from "../action.ts";

export const modifyEbsDefaultKmsKeyId = action(
  "ModifyEbsDefaultKmsKeyId",
  { models: ["KmsKeyId"] },
  (request, cloud) => {
    stopIfDryRun(request);
    const kmsKeyId = existingKey(cloud, required(request.KmsKeyId, "KmsKeyId"));
    cloud.ebsDefaults.change({ kmsKeyId });
    return { KmsKeyId: kmsKeyId };
  },
);

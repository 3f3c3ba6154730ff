import { keyArn, MANAGED_KEY } from "../../cloud/volumes/encryption.ts";
import { action, stopIfDryRun } from "../action.ts";

export const resetEbsDefaultKmsKeyId = action("ResetEbsDefaultKmsKeyId", { models: [] }, (request, cloud) => {
  stopIfDryRun(request);
  cloud.ebsDefaults.change({ kmsKeyId: undefined });
  return { KmsKeyId: keyArn(cloud, MANAGED_KEY) };
});

import { MANAGED_KEY } from "../../cloud/volumes/encryption.ts";
import { action, stopIfDryRun } from "../action.ts";

export const getEbsDefaultKmsKeyId = action("GetEbsDefaultKmsKeyId", { models: [] }, (request, { ebsDefaults }) => {
  stopIfDryRun(request);
  return { KmsKeyId: ebsDefaults.get().kmsKeyId ?? MANAGED_KEY };
});

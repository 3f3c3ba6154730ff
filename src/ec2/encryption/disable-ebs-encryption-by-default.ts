import { action, stopIfDryRun } from "../action.ts";

export const disableEbsEncryptionByDefault = action(
  "DisableEbsEncryptionByDefault",
  { models: [] },
  (request, { ebsDefaults }) => {
    stopIfDryRun(request);
    ebsDefaults.change({ encrypts: false });
    return { EbsEncryptionByDefault: false };
  },
);

import { action, stopIfDryRun } from "../action.ts";

export const enableEbsEncryptionByDefault = action(
  "EnableEbsEncryptionByDefault",
  { models: [] },
  (request, { ebsDefaults }) => {
    stopIfDryRun(request);
    ebsDefaults.change({ encrypts: true });
    return { EbsEncryptionByDefault: true };
  },
);

import { action, stopIfDryRun } from "../action.ts";

export const getEbsEncryptionByDefault = action(
  "GetEbsEncryptionByDefault",
  { models: [] },
  (request, { ebsDefaults }) => {
    stopIfDryRun(request);
    return { EbsEncryptionByDefault: ebsDefaults.get().encrypts ?? false };
  },
);

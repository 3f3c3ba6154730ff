import { AwsError, invalidParameter } from "../../cloud/aws-error.ts";

/** How most volume calls refuse a malformed id. Each has its own name for the parameter. */
export const expectedVolumeId = (parameter: string) => (id: string) =>
  invalidParameter(parameter, id, "Expected: 'vol-...'.");

/** The id for a call that refuses a missing one in these words. */
export function givenVolumeId({ VolumeId }: { VolumeId?: string }): string {
  if (VolumeId) return VolumeId;
  throw new AwsError(
    "MissingParameter",
    `Value (${VolumeId ?? null}) for parameter volumeId is invalid. Parameter may not be null or empty.`,
  );
}

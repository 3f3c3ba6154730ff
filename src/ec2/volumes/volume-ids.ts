import { AwsError, invalidParameter } from "../../cloud/aws-error.ts";
import { volumeKind } from "../../cloud/volumes/errors.ts";
import { wellFormed } from "../action.ts";

/** How most volume calls refuse a malformed id. Each has its own name for the parameter. */
export const expectedVolumeId = (parameter: string) => (id: string) =>
  invalidParameter(parameter, id, "Expected: 'vol-...'.");

/** The id of the calls on a volume's modifications, attributes and I/O, which refuse it in the same words. */
export function requestedVolumeId(id: string | undefined): string {
  if (id) return wellFormed(volumeKind, id, expectedVolumeId("volumeId"));
  throw new AwsError(
    "MissingParameter",
    `Value (${id ?? null}) for parameter volumeId is invalid. Parameter may not be null or empty.`,
  );
}

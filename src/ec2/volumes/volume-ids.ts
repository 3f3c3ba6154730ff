import { invalidParameter } from "../../cloud/aws-error.ts";

/** How most volume calls refuse a malformed id. Each has its own name for the parameter. */
export const expectedVolumeId = (parameter: string) => (id: string) =>
  invalidParameter(parameter, id, "Expected: 'vol-...'.");

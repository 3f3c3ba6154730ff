import {
  alreadyAttached,
  attachmentLimitExceeded,
  attachmentNotFound,
  volumeNotAvailable,
  zoneMismatch,
} from "../../cloud/attachments/errors.ts";
import { cannotStart, instanceKind } from "../../cloud/instances/errors.ts";
import { noFreeAddress } from "../../cloud/networks/errors.ts";
import { snapshotKind, snapshotRateExceeded } from "../../cloud/snapshots/errors.ts";
import {
  modificationNotFound,
  modificationUnderWay,
  volumeKind,
  volumeTokenMismatch,
} from "../../cloud/volumes/errors.ts";
import type { Call } from "../call.ts";

const fixed: Record<string, string> = {
  AuthFailure: "AWS was not able to validate the provided access credentials",
  ConcurrentSnapshotLimitExceeded: "Maximum allowed in-progress snapshots for a single volume exceeded.",
  InternalError: "An internal error has occurred",
  InsufficientInstanceCapacity: "Insufficient capacity.",
  InsufficientVolumeCapacity: "There is not enough capacity to fulfill your EBS volume provision request.",
  RequestExpired: "Request has expired.",
  RequestLimitExceeded: "Request limit exceeded.",
  ServiceUnavailable: "The request has failed due to a temporary failure of the server.",
  Unavailable: "The service is unavailable. Please try again shortly.",
  VolumeLimitExceeded:
    "You have exceeded your maximum storage limit in this region. Please contact AWS Support to request an Elastic Block Store service limit increase.",
  VolumeModificationRateExceeded: "You've reached the maximum modification rate per volume limit.",
  UnauthorizedOperation: "You are not authorized to perform this operation.",
};

/** AWS's text for an error code, naming the request's own resources where it names any. */
export function usualMessage(code: string, { params }: Call): string {
  const named = (prefix: string) =>
    [...params.values()].find((value) => value.startsWith(prefix)) ?? `${prefix}unknown`;
  const [volume, instance] = [named("vol-"), named("i-")];
  const modelled = [
    volumeKind.notFound([volume]),
    instanceKind.notFound([instance]),
    alreadyAttached(volume),
    attachmentNotFound(volume, instance),
    zoneMismatch(volume, instance),
    volumeTokenMismatch(),
    noFreeAddress(),
    snapshotKind.notFound([named("snap-")]),
    snapshotRateExceeded(),
    modificationUnderWay(volume, "optimizing"),
    modificationNotFound(volume),
    volumeNotAvailable(volume),
    attachmentLimitExceeded(27),
    cannotStart(instance),
  ];
  if (Object.hasOwn(fixed, code)) return fixed[code] ?? code;
  return modelled.find((error) => error.code === code)?.message ?? `The request failed with ${code}.`;
}

import { isoTime } from "../../time/iso-time.ts";
import { AwsError, incorrectState } from "../aws-error.ts";
import type { ResourceKind } from "../resource-kind.ts";

export const volumeKind: ResourceKind = {
  type: "volume",
  prefix: "vol",
  malformed: (id) => new AwsError("InvalidVolumeID.Malformed", `The volume ID '${id}' is malformed`),
  notFound: (ids) =>
    new AwsError(
      "InvalidVolume.NotFound",
      ids.length === 1 ? `The volume '${ids[0]}' does not exist.` : `The volumes '${ids.join(", ")}' do not exist.`,
    ),
};

export const volumeInUse = (id: string, instanceIds: string[]) =>
  new AwsError("VolumeInUse", `Volume ${id} is currently attached to {${instanceIds.join(", ")}}`);

export const volumeInState = (id: string, state: string) =>
  incorrectState(`Volume '${id}' is in the '${state}' state.`);

export const volumeTokenMismatch = () =>
  new AwsError(
    "IdempotentParameterMismatch",
    "Parameters on this idempotent request are inconsistent with parameters used in previous request(s)",
  );

export const volumeTokenSpent = () =>
  new AwsError(
    "IdempotentParameterMismatch",
    "The client token you have provided is associated with a resource that is already deleted. Please use a different client token.",
  );

export const modificationNotFound = (id: string) =>
  new AwsError("InvalidVolumeModification.NotFound", `Modification for volume '${id}' does not exist.`);

export const modificationUnderWay = (id: string, state: string) =>
  new AwsError(
    "IncorrectModificationState",
    `Volume ${id} cannot be modified in modification state ${state.toUpperCase()}`,
  );

export const modificationRateExceeded = (until: number) =>
  new AwsError(
    "VolumeModificationRateExceeded",
    `You've reached the maximum modification rate per volume limit. Wait until ${isoTime(until)} before you can issue the next modification request for this volume.`,
  );

export const ioAlreadyEnabled = (id: string) => incorrectState(`Volume ${id} already has IO enabled.`);

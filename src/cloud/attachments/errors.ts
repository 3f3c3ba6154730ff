import { AwsError, incorrectState, invalidCombination, invalidParameter, invalidValue } from "../aws-error.ts";

export const invalidDevice = (device: string) =>
  invalidParameter("device", device, `${device} is not a valid EBS device name.`);

export const deviceInUse = (device: string) =>
  invalidValue(`Invalid value '${device}' for unixDevice. Attachment point ${device} is already in use`);

export const alreadyAttached = (volumeId: string) =>
  new AwsError("VolumeInUse", `${volumeId} is already attached to an instance`);

export const volumeNotAvailable = (volumeId: string) => incorrectState(`${volumeId} is not 'available'.`);

export const instanceNotRunning = (instanceId: string) => incorrectState(`Instance '${instanceId}' is not 'running'.`);

export const zoneMismatch = (volumeId: string, instanceId: string) =>
  new AwsError(
    "InvalidVolume.ZoneMismatch",
    `The volume '${volumeId}' is not in the same availability zone as instance '${instanceId}'`,
  );

export const attachmentLimitExceeded = (maximum: number) =>
  new AwsError(
    "AttachmentLimitExceeded",
    `You may attach up to ${maximum} devices for this instance type. Please use a larger instance size to attach more volumes. For a detailed list of limits please see the Amazon EC2 User Guide.`,
  );

export const multiAttachLimitExceeded = (volumeId: string, maximum: number) =>
  new AwsError(
    "AttachmentLimitExceeded",
    `The volume '${volumeId}' is already attached to the maximum of ${maximum} instances.`,
  );

export const multiAttachNeedsNitro = (type: string) =>
  new AwsError(
    "UnsupportedOperation",
    `Multi-Attach enabled volumes cannot be attached to '${type}' instances, which are not built on the Nitro System.`,
  );

export const multiAttachAsRoot = () =>
  invalidCombination("Multi-Attach enabled volumes cannot be used as boot volumes.");

export const invalidEbsCard = (card: number, type: string, cards: number) =>
  invalidParameter("ebsCardIndex", card, `The instance type '${type}' supports ${cards} EBS card(s).`);

export const attachmentNotFound = (volumeId: string, instanceId: string) =>
  new AwsError("InvalidAttachment.NotFound", `The volume '${volumeId}' is not attached to instance '${instanceId}'`);

export const attachedElsewhere = (volumeId: string, instanceId: string, device: string) =>
  new AwsError(
    "InvalidAttachment.NotFound",
    `The volume ${volumeId} is not attached to instance ${instanceId} as device ${device}`,
  );

export const rootInUse = (volumeId: string, instanceId: string) =>
  incorrectState(`Unable to detach root volume '${volumeId}' from instance '${instanceId}'`);

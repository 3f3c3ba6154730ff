import { AwsError, incorrectState, invalidValue } from "../aws-error.ts";
import type { ResourceKind } from "../resource-kind.ts";

export const instanceKind: ResourceKind = {
  type: "instance",
  prefix: "i",
  digits: /^(?:[0-9a-f]{1,8}|[0-9a-f]{17})$/i,
  malformed: (id) => new AwsError("InvalidInstanceID.Malformed", `Invalid id: "${id}"`),
  notFound: (ids) =>
    new AwsError(
      "InvalidInstanceID.NotFound",
      ids.length === 1
        ? `The instance ID '${ids[0]}' does not exist`
        : `The instance IDs '${ids.join(", ")}' do not exist`,
    ),
};

const incorrectInstanceState = (message: string) => new AwsError("IncorrectInstanceState", message);

export const cannotStart = (id: string) =>
  incorrectInstanceState(`The instance '${id}' is not in a state from which it can be started.`);

export const cannotStop = (id: string) =>
  incorrectInstanceState(`This instance '${id}' is not in a state from which it can be stopped.`);

export const cannotReboot = (id: string, state: string) =>
  incorrectState(`Cannot reboot instance ${id} that is currently in ${state} state.`);

export const noRootVolume = (id: string, device: string) =>
  invalidValue(`Invalid value '${id}' for instanceId. Instance does not have a volume attached at root (${device})`);

export const protectedFrom = (id: string, fate: "stopped" | "terminated", attribute: string) =>
  new AwsError(
    "OperationNotPermitted",
    `The instance '${id}' may not be ${fate}. Modify its '${attribute}' instance attribute and try again.`,
  );

export const launchTokenMismatch = () =>
  new AwsError(
    "IdempotentParameterMismatch",
    "Arguments on this idempotent request are inconsistent with arguments used in previous request(s).",
  );

export const launchTokenSpent = () =>
  new AwsError(
    "IdempotentInstanceTerminated",
    "The client token you have provided is associated with a terminated instance. Please use a different client token.",
  );

export const typeNotOffered = (type: string, zone: string, others: string[]) =>
  new AwsError(
    "Unsupported",
    others.length === 0
      ? "The requested configuration is currently not supported. Please check the documentation for supported configurations."
      : `Your requested instance type (${type}) is not supported in your requested Availability Zone (${zone}). Please retry your request by not specifying an Availability Zone or choosing ${others.join(", ")}.`,
  );

export const architectureMismatch = (ofType: string[], ofImage: string) =>
  invalidValue(
    `The architecture '${ofType.join(",")}' of the specified instance type does not match the architecture '${ofImage}' of the specified AMI. Specify an instance type and an AMI that have matching architectures, and try again. You can use 'describe-instance-types' or 'describe-images' to discover the architecture of the instance type or AMI.`,
  );

export const invalidMapping = (message: string) => new AwsError("InvalidBlockDeviceMapping", message);

export const invalidInstanceType = (name: string) => invalidValue(`Invalid value '${name}' for InstanceType.`);

export const notStopped = (id: string) => incorrectInstanceState(`The instance '${id}' is not in the 'stopped' state.`);

export const terminatedInstance = (id: string) =>
  incorrectInstanceState(`The instance '${id}' is not in a valid state for this operation.`);

export const notRunningOrStopped = (id: string) => incorrectState(`Instance '${id}' is not 'running' or 'stopped'.`);

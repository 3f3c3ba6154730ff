/** What the simulation knows of AWS, written apart from the model and its catalogue. */

export const ZONES = ["us-east-1a", "us-east-1b"];

export const MOST_VOLUMES = 30;

/** Most resources share a zone, or few attachments would be accepted. */
export const someZone = (dice) => ZONES[dice.chance(0.85) ? 0 : 1];

/** The small maxima let a small world fill an instance. `maximum` counts the root volume. */
export const TYPES = {
  "g5.48xlarge": { maximum: 9, sharesSlots: true, interfaces: 7 },
  "inf1.24xlarge": { maximum: 11, sharesSlots: true, interfaces: 11 },
  "m7i.large": { maximum: 32, interfaces: 3 },
  "m4.large": { maximum: 40, isXen: true, interfaces: 2 },
};

/** The disk that a device name means. */
export const diskOf = (device: string) => device.replace("/dev/", "").replace(/^sda1$/, "sda");

/** A Xen guest sees `sdf` and `xvdf` as one disk. */
export const xenDiskOf = (device: string) => diskOf(device).replace(/^sd(?=.$)/, "xvd");

/** Only faults that answer after the change is made use this code, so any other error means a refusal. */
export const ERROR_AFTER_THE_CHANGE = "ServerInternal";

export const FAULT_ERRORS = ["RequestLimitExceeded", "Unavailable"];

/** Whether a step was refused for its rate, and not by a fault with the same code. */
export const wasThrottled = ({ code, before, after }) =>
  code === "RequestLimitExceeded" && after.faults.every(({ hits }, index) => hits === before.faults[index].hits);

/** The action that an outside event acts like. */
export const actionLike = ({ type, action }) =>
  ({
    "stop-instance": "StopInstances",
    "terminate-instance": "TerminateInstances",
    "spot-interruption": action === "stop" ? "StopInstances" : "TerminateInstances",
    "force-detach": "DetachVolume",
    "delete-volume": "DeleteVolume",
    "attach-network-interface": "attach-network-interface",
  })[type];

import type { Invariants } from "../area.ts";
import { wasThrottled } from "../facts.ts";

/** A volume that is being modified counts as what it will be. */
function gp2Storage({ volumes, modifications }): number {
  let total = 0;
  for (const [id, volume] of volumes) {
    const { modificationState, targetVolumeType, targetSize } = modifications.get(id) ?? {};
    const [type, size] =
      modificationState === "modifying" ? [targetVolumeType, targetSize] : [volume.volumeType, volume.size];
    if (type === "gp2") total += Number(size);
  }
  return total;
}

const runningIn = ({ instances }, zone) =>
  [...instances.values()].filter(
    (it) => it.placement.availabilityZone === zone && !["stopped", "terminated"].includes(it.status),
  ).length;

export default {
  invariants: {
    *"a request is throttled just when its bucket is empty"(step) {
      const { name, status, before, memory } = step;
      const bucket = before.settings.throttling[name];
      if (status === undefined) return;
      let isEmpty = false;
      if (bucket) {
        const now = Date.parse(before.clock.now);
        const { left, at } = memory.bucket ?? { left: bucket.capacity * 1000, at: now };
        const thousandths = Math.min(left + (now - at) * bucket.refill, bucket.capacity * 1000);
        isEmpty = thousandths < 1000;
        memory.bucket = { left: thousandths - (isEmpty ? 0 : 1000), at: now };
      }
      if (isEmpty !== wasThrottled(step)) yield `${name} answered ${status}`;
    },

    *"nothing is made beyond a quota, or refused within it"({ name, params, code, before, after }) {
      const { storageGiB: { gp2 = Infinity } = {}, snapshots = Infinity } = before.settings.quotas;
      if (after.snapshots.size > snapshots) yield `There are ${after.snapshots.size} snapshots`;
      if (code === "SnapshotLimitExceeded" && before.snapshots.size < snapshots) yield "A snapshot had room";
      if (name !== "CreateVolume" && name !== "ModifyVolume") return;
      const [was, is] = [gp2Storage(before), gp2Storage(after)];
      if (is > was && is > gp2) yield `gp2 grew to ${is} of ${gp2} GiB`;
      const size = Math.max(params.Size ?? 0, before.snapshots.get(params.SnapshotId)?.volumeSize ?? 0);
      if (name === "CreateVolume" && code === "VolumeLimitExceeded" && was + size <= gp2) yield `${size} GiB had room`;
    },

    *"a zone runs no more than its capacity, and refuses no launch below it"({ name, params, code, before, after }) {
      const [{ zone = "", instances = Infinity } = {}] = after.settings.capacity;
      if (runningIn(after, zone) > instances) yield `${zone} runs ${runningIn(after, zone)}`;
      if (name !== "RunInstances" || code !== "InsufficientInstanceCapacity") return;
      if (params["Placement.AvailabilityZone"] !== zone || runningIn(before, zone) < instances) yield "It had room";
    },
  },
} satisfies Invariants;

import { isDeepStrictEqual } from "node:util";
import type { Invariants } from "../area.ts";
import { diskOf } from "../facts.ts";
import { listOf } from "../read-xml.ts";

const FINISHING = [
  "creating available",
  "creating error",
  "deleting none",
  "pending running",
  "stopping stopped",
  "shutting-down terminated",
];

export default {
  invariants: {
    *"a refused event changes nothing"({ name, code, before, after }) {
      if (name === "addEvent" && code && !isDeepStrictEqual(before, after)) yield code;
    },

    *"nothing finishes in a zone that is down, and an outage holds nothing after it"(step) {
      const { name, params, answer, before, after, memory } = step;
      memory.zonesDown ??= new Set();
      const { zonesDown } = memory;
      if (params.type === "zone-recovery") zonesDown.delete(params.zone);
      for (const view of zonesDown.size > 0 ? ["volumes", "instances"] : []) {
        for (const [id, was] of before[view]) {
          const change = `${was.status} ${after[view].get(id)?.status ?? "none"}`;
          if (zonesDown.has((was.placement ?? was).availabilityZone) && FINISHING.includes(change))
            yield `${id}: ${change}`;
        }
      }
      if (params.type === "zone-outage") zonesDown.add(params.zone);
      if (name !== "settleClock" || zonesDown.size > 0) return;
      for (const { resource, reason } of answer.stalled) if (reason === "zone-outage") yield `${resource} is held`;
    },

    *"a name that was forced off a running guest is not attached again before a reboot"(step) {
      const { name, params, status, code, before, after, memory } = step;
      if (after.settings.deviceNameReuse !== "stall") return;
      // By "instance disk": true if it was surely forced off, false if the answer left that open.
      memory.forcedNames ??= new Map();
      const { forcedNames } = memory;
      const rebooted = name === "RebootInstances" && status === 200 ? Object.values(params) : [];
      for (const [key, isSure] of forcedNames) {
        const [id, disk] = key.split(" ");
        const state = after.instances.get(id)?.status ?? "terminated";
        const holder = (world) => world.instances.get(id).disks.find((it) => diskOf(it.device) === disk);
        if (state === "stopped" || state === "terminated" || (state === "running" && rebooted.includes(id)))
          forcedNames.delete(key);
        else if (isSure && holder(after)?.status === "attached") yield `${key} is attached`;
      }
      if (!(name === "DetachVolume" && params.Force) && params.type !== "force-detach") return;
      const attachments = listOf(before.volumes.get(params.VolumeId ?? params.volume)?.attachmentSet);
      for (const { instanceId, device } of attachments) {
        if (before.instances.get(instanceId).status !== "running") continue;
        const key = `${instanceId} ${diskOf(device)}`;
        forcedNames.set(key, forcedNames.get(key) || (attachments.length === 1 && !code && status !== 0));
      }
    },
  },
} satisfies Invariants;

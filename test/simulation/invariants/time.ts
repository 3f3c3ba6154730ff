import type { Invariants } from "../area.ts";
import { listOf } from "../read-xml.ts";

const PASSING = ["creating", "deleting", "attaching", "detaching", "busy", "pending", "stopping", "shutting-down"];
/** These do not show in a resource's own state. */
const HIDDEN = ["modifying", "optimizing", "initializing", "enabling", "disabling"];

export default {
  views: {
    clock: (client) => client.admin("getClock"),
    settings: (client) => client.admin("getSettings"),
  },
  invariants: {
    *"the clock moves only when told to, and never back"({ name, before, after }) {
      const [was, is] = [before.clock.now, after.clock.now];
      if (is < was || (is > was && !name.endsWith("Clock"))) yield `It went from ${was} to ${is}`;
    },

    *"after settling, just what is reported as stalled is in a passing state"({ name, answer, after }) {
      if (name !== "settleClock") return;
      const visible = answer.stalled.filter((it) => !HIDDEN.includes(it.state));
      const restoring = [...after.fastRestores.values()]
        .filter((it) => it.state !== "enabled")
        .map((it) => `${it.snapshotId} ${it.state}`);
      const reported = answer.stalled
        .filter((it) => it.resource.startsWith("snap-") && it.state !== "pending")
        .map((it) => `${it.resource} ${it.state}`);
      if (String(restoring.sort()) !== String(reported.sort()))
        yield `Fast restores are [${restoring}], and reported as [${reported}]`;
      for (const [id, { modificationState: state }] of after.modifications) {
        const isUnderWay = ["modifying", "optimizing"].includes(state) && after.volumes.get(id).status !== "deleting";
        if (isUnderWay && !answer.stalled.some((it) => it.resource === id && it.state === state))
          yield `${id} is ${state}`;
      }
      const stalled = new Set(visible.map((it) => [it.resource, it.instance].join(" ").trim()));
      const statuses = new Map(
        [...after.volumes, ...after.instances, ...after.snapshots].map(([id, it]) => [id, it.status]),
      );
      const attachmentsBy = [
        ...[...after.volumes].map(([id, it]) => [id, listOf(it.attachmentSet)]),
        ...[...after.interfaces].map(([id, it]) => [id, it.attachment ? [it.attachment] : []]),
      ];
      for (const [id, attachments] of attachmentsBy) {
        for (const { instanceId, status } of attachments) {
          const key = `${id} ${instanceId}`;
          // The volumes and interfaces of a launch attach when their instance has started.
          const waitsForLaunch = status === "attaching" && stalled.has(instanceId) && !stalled.has(key);
          if (!waitsForLaunch) statuses.set(key, status);
        }
      }
      for (const [key, status] of statuses) {
        if (PASSING.includes(status) !== stalled.has(key))
          yield `${key} is ${status}, and is ${stalled.has(key) ? "" : "not "}reported`;
      }
      for (const key of stalled) if (/^(vol|i|eni)-/.test(key) && !statuses.has(key)) yield `${key} is not there`;
    },
  },
} satisfies Invariants;

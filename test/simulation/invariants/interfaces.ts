import type { Invariants } from "../area.ts";
import { TYPES } from "../facts.ts";
import { listOf } from "../read-xml.ts";
import { illegalChanges } from "../state-diagram.ts";
import { described } from "../view.ts";

const diagram = {
  byRequest: {
    RunInstances: { none: ["attaching"] },
    AttachNetworkInterface: { none: ["attaching"] },
    "attach-network-interface": { none: ["attaching", "attached"] },
    DetachNetworkInterface: { attaching: ["detaching"], attached: ["detaching"] },
  },
  byTime: { attaching: ["attached", "none"], detaching: ["none"] },
};

const attachmentsOf = ({ interfaces }) =>
  new Map(
    [...interfaces.values()].flatMap(({ attachment }) => (attachment ? [[attachment.attachmentId, attachment]] : [])),
  );

/** The state of each volume and interface on an instance, by "resource instance". */
const claimsOf = ({ instances }): [string, string][] =>
  [...instances].flatMap(([id, { disks, networkInterfaceSet }]) => [
    ...listOf(networkInterfaceSet).map((it) => [`${it.networkInterfaceId} ${id}`, it.attachment.status]),
    ...disks.map((it) => [`${it.volumeId} ${id}`, it.status]),
  ]);

export default {
  views: {
    interfaces: described({
      action: "DescribeNetworkInterfaces",
      prefix: "eni",
      filter: "network-interface-id",
      id: "networkInterfaceId",
      items: (answer) => answer.networkInterfaceSet,
      mayChange: (it, touched) => touched.has(it.attachment?.instanceId),
    }),
  },
  invariants: {
    "an interface's attachment changes state legally"(step) {
      if (step.before.interfaces === step.after.interfaces) return [];
      const [before, after] = [step.before, step.after].map((it) => ({ ...it, attachments: attachmentsOf(it) }));
      const endsWithInstance = (_id, was, is) =>
        !is && (after.instances.get(was.instanceId)?.status ?? "terminated") === "terminated";
      return illegalChanges({ ...step, before, after }, "attachments", diagram, endsWithInstance);
    },

    *"the interface's and the instance's view agree"({ name, before, after }) {
      if (name !== "reset" && before.interfaces === after.interfaces && before.instances === after.instances) return;
      let count = 0;
      for (const [id, { networkInterfaceSet, placement }] of after.instances) {
        for (const { networkInterfaceId, attachment } of listOf(networkInterfaceSet)) {
          count++;
          const other = after.interfaces.get(networkInterfaceId);
          const agrees =
            other?.attachment?.instanceId === id &&
            other.attachment.status === attachment.status &&
            other.availabilityZone === placement.availabilityZone;
          if (!agrees) yield `${id} shows ${JSON.stringify(attachment)}, and the interface ${JSON.stringify(other)}`;
        }
      }
      if (count !== attachmentsOf(after).size) yield `Instances show ${count} interfaces`;
    },

    *"an instance has no more interfaces than its type takes, each at an index of its own"({ after }) {
      for (const [id, { networkInterfaceSet, instanceType }] of after.instances) {
        const indexes = listOf(networkInterfaceSet).map((it) => it.attachment.deviceIndex);
        if (indexes.length > TYPES[instanceType].interfaces || new Set(indexes).size < indexes.length)
          yield `${id}, a ${instanceType}, has ${indexes.join(", ")}`;
      }
    },

    *"no two interfaces have one address"({ before, after }) {
      if (before.interfaces === after.interfaces) return;
      const addresses = [...after.interfaces.values()].flatMap((it) =>
        listOf(it.privateIpAddressesSet).map((each) => each.privateIpAddress),
      );
      if (new Set(addresses).size < addresses.length) yield addresses.join(", ");
    },

    *"volumes and interfaces get shared slots in the order of their requests"({ name, answer, before, after, memory }) {
      if (memory.claims && before.instances === after.instances && name !== "settleClock") return;
      const claims = new Map(claimsOf(after));
      const queue = [...new Set([...(memory.claims ?? []), ...claims.keys()])].filter((key) => claims.has(key));
      memory.claims = queue;
      if (name !== "settleClock") return;
      for (const { resource, instance, reason } of answer.stalled) {
        if (reason !== "no-free-slot" || !TYPES[after.instances.get(instance).instanceType].sharesSlots) continue;
        const later = queue.slice(queue.indexOf(`${resource} ${instance}`)).filter((key) => key.endsWith(instance));
        if (later.some((key) => claims.get(key) === "attached")) yield `${resource} was overtaken`;
      }
    },
  },
} satisfies Invariants;

import type { Invariants } from "../area.ts";
import { diskOf, TYPES, xenDiskOf } from "../facts.ts";
import { listOf } from "../read-xml.ts";
import { illegalChanges } from "../state-diagram.ts";

const leaving = ["detaching", "busy"];
const diagram = {
  byRequest: {
    RunInstances: { none: ["attaching"] },
    AttachVolume: { none: ["attaching"] },
    DetachVolume: { attaching: leaving, attached: leaving, detaching: leaving, busy: leaving },
    RebootInstances: { busy: ["detaching"] },
  },
  byTime: { attaching: ["attached", "none"], detaching: ["none"], busy: ["detaching"] },
};

const known = new WeakMap();

/** The volumes' view of attachments, by "volume instance". */
function attachmentsOf({ volumes }) {
  if (!known.has(volumes)) {
    const all = [...volumes.values()].flatMap((volume) => listOf(volume.attachmentSet));
    known.set(volumes, new Map(all.map((it) => [`${it.volumeId} ${it.instanceId}`, it])));
  }
  return known.get(volumes);
}

/** The slots left to volumes by those interfaces, the first aside, that hold one. */
function slotsOf(
  { instanceType, networkInterfaceSet },
  holdsSlot = (it) => it.attachment.status === "attached",
): number {
  const { maximum, sharesSlots } = TYPES[instanceType];
  const others = listOf(networkInterfaceSet).filter((it) => Number(it.attachment.deviceIndex) > 0);
  return sharesSlots ? maximum - others.filter(holdsSlot).length : maximum;
}

const attachedTo = ({ disks }) => disks.filter((it) => it.status === "attached");
const hasTwice = (names: string[]) => new Set(names).size < names.length;

export default {
  invariants: {
    "an attachment changes state legally"(step) {
      if (step.before.volumes === step.after.volumes) return [];
      const [before, after] = [step.before, step.after].map((it) => ({ ...it, attachments: attachmentsOf(it) }));
      const endsWithInstance = (_id, was, is) =>
        !is && (after.instances.get(was.instanceId)?.status ?? "terminated") === "terminated";
      return illegalChanges({ ...step, before, after }, "attachments", diagram, endsWithInstance);
    },

    *"the volume's and the instance's view agree"({ name, before, after }) {
      if (name !== "reset" && before.volumes === after.volumes && before.instances === after.instances) return;
      const attachments = attachmentsOf(after);
      let count = 0;
      for (const [id, { disks }] of after.instances) {
        for (const disk of disks) {
          count++;
          const other = attachments.get(`${disk.volumeId} ${id}`);
          const agrees =
            other?.status.replace("busy", "detaching") === disk.status &&
            ["device", "attachTime", "deleteOnTermination"].every((field) => other[field] === disk[field]);
          if (!agrees) yield `${id} shows ${JSON.stringify(disk)}, and the volume ${JSON.stringify(other)}`;
        }
      }
      if (count !== attachments.size) yield `Instances show ${count} attachments, and volumes ${attachments.size}`;
    },

    *"no attachment crosses zones"({ after }) {
      for (const [key, { volumeId, instanceId }] of attachmentsOf(after)) {
        const { placement } = after.instances.get(instanceId);
        if (after.volumes.get(volumeId).availabilityZone !== placement.availabilityZone) yield `${key} does`;
      }
    },

    *"device names are valid, and each is used once"({ before, after }) {
      if (before.instances === after.instances) return;
      for (const [id, instance] of after.instances) {
        const names = instance.disks.map((it) => diskOf(it.device));
        const onXen = TYPES[instance.instanceType].isXen ? attachedTo(instance).map((it) => xenDiskOf(it.device)) : [];
        if (hasTwice(names) || hasTwice(onXen) || !names.every((name) => /^(sd|xvd[a-d]?)[a-z]$/.test(name)))
          yield `${id} has ${names.join(", ")}`;
      }
    },

    *"no more volumes are attached than there are slots"({ after }) {
      for (const [id, instance] of after.instances) {
        const { length } = attachedTo(instance);
        if (length > slotsOf(instance)) yield `${id} has ${length} in ${slotsOf(instance)} slots`;
      }
    },

    *"an attachment is refused for the limit just when the instance is at its maximum"(step) {
      const { name, params, status, code, before } = step;
      if (name !== "AttachVolume" || (status !== 200 && code !== "AttachmentLimitExceeded")) return;
      const { disks, instanceType } = before.instances.get(params.InstanceId);
      const mustRefuse = before.settings.overLimit === "refuse" && disks.length >= TYPES[instanceType].maximum;
      if (mustRefuse === (status === 200)) yield `A ${instanceType} with ${disks.length} volumes answered ${status}`;
    },

    *"an accepted attachment is there"({ name, params, status, after, memory }) {
      if (name !== "AttachVolume" || status !== 200 || memory.wasInstant) return;
      const attachment = attachmentsOf(after).get(`${params.VolumeId} ${params.InstanceId}`);
      if (attachment?.device !== params.Device) yield `It is ${JSON.stringify(attachment)}`;
    },

    *"an attachment waits only for a slot or a name that is taken, and slots go to the oldest"({
      name,
      answer,
      after,
      memory,
    }) {
      if (name !== "settleClock") return;
      for (const { resource, instance: id, reason } of answer.stalled) {
        if (reason !== "no-free-slot" && reason !== "device-name-conflict") continue;
        const instance = after.instances.get(id);
        const { disks } = instance;
        const index = disks.findIndex((it) => it.volumeId === resource);
        if (reason === "device-name-conflict") {
          if (memory.forcedNames?.has(`${id} ${diskOf(disks[index].device)}`)) continue;
          const twins = disks.filter((it) => xenDiskOf(it.device) === xenDiskOf(disks[index].device));
          if (twins.length < 2 || !TYPES[instance.instanceType].isXen) yield `${resource} has its name to itself`;
          continue;
        }
        const waiting = answer.stalled
          .filter((it) => it.instance === id && it.reason === reason)
          .map((it) => it.resource);
        const slots = slotsOf(instance, (it) => !waiting.includes(it.networkInterfaceId));
        if (disks.filter((it) => !waiting.includes(it.volumeId)).length < slots)
          yield `${resource} waits, and ${id} has a free slot`;
        if (resource.startsWith("eni-")) {
          if (!TYPES[instance.instanceType].sharesSlots) yield `${resource} waits, and needs no slot`;
          continue;
        }
        if (disks.slice(index).some((it) => it.status === "attached")) yield `${resource} was overtaken`;
      }
    },
  },
} satisfies Invariants;

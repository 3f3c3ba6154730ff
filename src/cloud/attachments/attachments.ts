import { Table } from "../../store/table.ts";
import type { Entry } from "../../time/transition.ts";
import type { Cloud } from "../cloud.ts";
import { type Instance, typeOf } from "../instances/instance.ts";
import { type AttachRequest, admit } from "./admission.ts";
import { DATA_NAMES, nameOf, xenTwinOf } from "./device-names.ts";
import { rootInUse } from "./errors.ts";
import { Occupancies } from "./occupancy.ts";
import { fillSlots } from "./slots.ts";
import { attaching, detaching } from "./transitions.ts";

export const ATTACHMENT_STATES = ["attaching", "attached", "detaching", "busy"] as const;
export type AttachmentState = (typeof ATTACHMENT_STATES)[number];

export interface Attachment {
  volumeId: string;
  instanceId: string;
  /** As the client wrote it. */
  device: string;
  name: string;
  /** Its place in the order of requests to the instance. */
  position: number;
  state: AttachmentState;
  hasSlot: boolean;
  attachTime: number;
  deleteOnTermination: boolean;
  ebsCard: number;
}

export type AttachmentKey = Pick<Attachment, "volumeId" | "instanceId">;

export class Attachments {
  readonly table: Table<Attachment, keyof AttachmentKey>;
  readonly occupancies: Occupancies;

  constructor(private readonly cloud: Cloud) {
    this.table = new Table(cloud.store, "attachments", {
      key: ["volumeId", "instanceId"],
      about: (attachment) => [attachment.volumeId, attachment.instanceId],
    });
    this.occupancies = new Occupancies(cloud.store, this.table);
  }

  ofVolume(volumeId: string): Attachment[] {
    return this.table.where("volumeId = ?").all(volumeId);
  }

  ofInstance(instanceId: string): Attachment[] {
    return this.table.where("instanceId = ? ORDER BY position").all(instanceId);
  }

  named(instanceId: string, name: string): Attachment | undefined {
    return this.table.where("instanceId = ? AND name = ?").get(instanceId, name);
  }

  rootOf(instance: Instance): Attachment | undefined {
    return this.named(instance.id, nameOf(instance.rootDevice));
  }

  /** The device names that a data volume could take without a clash; of Xen's twins, only one. */
  *freeNames(instance: Instance): Generator<string> {
    const taken = this.occupancies.of(instance.id).names;
    const isXen = typeOf(instance).hypervisor === "xen";
    for (const name of DATA_NAMES) {
      if (!taken.has(name) && !(isXen && (name.startsWith("sd") || taken.has(xenTwinOf(name) ?? name)))) yield name;
    }
  }

  /**
   * Starts an attachment. One that has its slot and its name ends after the usual delay, at once, or when its
   * instance has started; any other stalls until it has both.
   */
  attach(request: AttachRequest, ends: "later" | "now" | "with-launch" = "later"): Attachment {
    const { timeline, volumes, now } = this.cloud;
    const { volume, instance, device, ebsCard = 0, deleteOnTermination = false } = request;
    const { hasSlot, nameClashes } = admit(this.cloud, request);
    const stalls = !hasSlot || nameClashes;

    volumes.table.set(volume, { state: "in-use", wasAttached: true });
    const attachment = this.occupancies.add({
      volumeId: volume.id,
      instanceId: instance.id,
      device,
      name: nameOf(device),
      state: ends === "now" && !stalls ? "attached" : "attaching",
      hasSlot,
      attachTime: now,
      deleteOnTermination,
      ebsCard,
    });
    if (ends === "later" || stalls) {
      const entry = timeline.start(attaching, { resourceId: volume.id, relatedId: instance.id });
      if (!hasSlot) timeline.hold(entry, { reason: "no-free-slot" });
      if (nameClashes) timeline.hold(entry, { reason: "device-name-conflict" });
    }
    return attachment;
  }

  /** Starts a detach. A repeat changes nothing, unless it is forced: that ends whatever the first was stuck on. */
  beginDetach(attachment: Attachment, force = false): Attachment {
    const { timeline, instances } = this.cloud;
    const { volumeId, instanceId, state } = attachment;
    const instance = instances.known(instanceId);
    if (attachment.name === nameOf(instance.rootDevice) && instance.state !== "stopped") {
      throw rootInUse(volumeId, instanceId);
    }
    if ((state === "detaching" || state === "busy") && !force) return attachment;
    if (force) this.cloud.nameConflicts.noteForcedDetach(instance, attachment);
    timeline.cancel(this.entriesOf(attachment));
    timeline.start(detaching, { resourceId: volumeId, relatedId: instanceId });
    return this.setState(attachment, "detaching");
  }

  setState(key: AttachmentKey, state: AttachmentState): Attachment {
    return this.table.update(key, { state });
  }

  /** Ends an attachment, and lets those go on that waited for its slot or its name. */
  end(key: AttachmentKey): void {
    const { timeline, volumes } = this.cloud;
    const attachment = this.table.get(key.volumeId, key.instanceId);
    if (!attachment) return;
    timeline.cancel(this.entriesOf(key));
    this.table.delete(key);
    if (this.ofVolume(key.volumeId).length === 0) volumes.setState(key.volumeId, "available");

    this.cloud.nameConflicts.releaseResolved(key.instanceId);
    fillSlots(this.cloud, key.instanceId);
  }

  /** Completes the attachments that came with the instance's launch. */
  endLaunch(instanceId: string): void {
    for (const attachment of this.ofInstance(instanceId)) {
      if (attachment.state === "attaching" && this.entriesOf(attachment).length === 0)
        this.setState(attachment, "attached");
    }
  }

  /** Makes a detach `busy`, as for a disk that its guest has not unmounted. */
  keepMounted(key: AttachmentKey): void {
    for (const entry of this.entriesOf(key)) this.cloud.timeline.hold(entry, { reason: "fault" });
    this.setState(key, "busy");
  }

  /** The guest has let go of its disks, by a reboot or a stop, so no detach is busy and no old name is held any more. */
  unmountAll(instanceId: string): void {
    this.cloud.nameConflicts.forget(instanceId);
    for (const attachment of this.ofInstance(instanceId)) {
      if (attachment.state !== "busy") continue;
      this.cloud.timeline.releaseFrom(this.entriesOf(attachment), "fault");
      this.setState(attachment, "detaching");
    }
  }

  private entriesOf({ volumeId, instanceId }: AttachmentKey): Entry[] {
    return this.cloud.timeline.entriesOf(volumeId, instanceId);
  }
}

import { fillSlots, slotsOf } from "../attachments/slots.ts";
import type { Cloud } from "../cloud.ts";
import { Collection, type Identity } from "../collection.ts";
import { type Instance, typeOf } from "../instances/instance.ts";
import {
  addressesNotAssigned,
  deviceIndexInUse,
  groupInOtherVpc,
  interfaceAlreadyAttached,
  interfaceAttachmentNotFound,
  interfaceInOtherZone,
  interfaceInUse,
  networkInterfaceKind,
  primaryInterfaceStays,
  severalInterfaces,
  tooManyAddresses,
  tooManyInterfaces,
} from "./errors.ts";
import type { SecurityGroup } from "./security-groups.ts";
import type { Subnet } from "./subnets.ts";
import { attachingInterface, detachingInterface } from "./transitions.ts";

export interface NetworkInterface {
  id: string;
  region: string;
  zone: string;
  vpcId: string;
  subnetId: string;
  privateIp: string;
  secondaryIps: string[];
  macAddress: string;
  description: string;
  sourceDestCheck: boolean;
  groupIds: string[];
  /** The rest is there only while the interface has an attachment. */
  instanceId?: string;
  attachmentId?: string;
  attachmentState?: "attaching" | "attached" | "detaching";
  attachTime?: number;
  deviceIndex?: number;
  /** False only while it waits for a slot that it would share with volumes. */
  hasSlot?: boolean;
  deleteOnTermination?: boolean;
}

export interface InterfaceSpec {
  subnet: Subnet;
  privateIp?: string;
  description?: string;
  /** The VPC's default group, if there is none. */
  groups?: SecurityGroup[];
}

export class NetworkInterfaces extends Collection<NetworkInterface> {
  constructor(cloud: Cloud) {
    super(cloud, networkInterfaceKind, "network_interfaces", (it) => it.instanceId);
  }

  ofInstance(instanceId: string): NetworkInterface[] {
    return this.table.where("instanceId = ? ORDER BY deviceIndex").all(instanceId);
  }

  /** For the calls that take an instance in place of its interface. */
  onlyOneOf(instanceId: string): NetworkInterface {
    const [only, another] = this.ofInstance(instanceId);
    if (!only || another) throw severalInterfaces(instanceId);
    return only;
  }

  withAttachment(attachmentId: string): NetworkInterface {
    const found = this.table.where("attachmentId = ?").get(attachmentId);
    if (!found || !this.cloud.sees(found)) throw interfaceAttachmentNotFound(attachmentId);
    return found;
  }

  create({ subnet, privateIp, description = "", groups = [] }: InterfaceSpec, identity?: Identity): NetworkInterface {
    const { subnets, random } = this.cloud;
    const { region, zone, vpcId } = subnet;
    const created = this.add(
      {
        region,
        zone,
        vpcId,
        subnetId: subnet.id,
        groupIds: this.groupIdsFor(subnet, groups),
        privateIp: subnets.pickAddress(subnet, privateIp),
        secondaryIps: [],
        macAddress: `02${random.hex("mac", 10).replace(/../g, ":$&")}`,
        description,
        sourceDestCheck: true,
      },
      identity,
    );
    subnets.assign(subnet.id, created.privateIp, created.id);
    return created;
  }

  setGroups(it: NetworkInterface, groups: SecurityGroup[]): void {
    this.table.update(it, { groupIds: this.groupIdsFor(this.cloud.subnets.known(it.subnetId), groups) });
  }

  /** Adds the given secondary addresses, and `count` free ones. */
  assignAddresses(it: NetworkInterface, asked: string[], count = 0): NetworkInterface {
    const { subnets, instances } = this.cloud;
    const secondaryIps = [...it.secondaryIps];
    if (it.instanceId) checkAddresses(secondaryIps.length + asked.length + count, instances.known(it.instanceId));
    for (let i = 0; i < asked.length + count; i++) {
      const address = subnets.pickAddress(subnets.known(it.subnetId), asked[i]);
      subnets.assign(it.subnetId, address, it.id);
      secondaryIps.push(address);
    }
    return this.table.update(it, { secondaryIps });
  }

  unassignAddresses(it: NetworkInterface, addresses: string[]): void {
    if (addresses.some((address) => !it.secondaryIps.includes(address))) throw addressesNotAssigned(it.id);
    for (const address of new Set(addresses)) this.cloud.subnets.release(it.subnetId, address);
    this.table.update(it, { secondaryIps: it.secondaryIps.filter((address) => !addresses.includes(address)) });
  }

  /** Starts an attachment. It ends after the usual delay, at once, or with the launch; without a slot it stalls. */
  attach(
    it: NetworkInterface,
    instance: Instance,
    { deviceIndex, deleteOnTermination }: { deviceIndex: number; deleteOnTermination: boolean },
    ends: "later" | "now" | "with-launch" = "later",
  ): NetworkInterface {
    const { timeline, resources, now } = this.cloud;
    const type = typeOf(instance);
    const present = this.ofInstance(instance.id);
    if (it.instanceId) throw interfaceAlreadyAttached(it.id);
    if (it.zone !== instance.zone) throw interfaceInOtherZone();
    if (present.some((other) => other.deviceIndex === deviceIndex)) throw deviceIndexInUse(instance.id, deviceIndex);
    if (present.length >= type.maxInterfaces) throw tooManyInterfaces(present.length + 1, instance.type);
    checkAddresses(it.secondaryIps.length, instance);

    const hasSlot = deviceIndex === 0 || !type.sharesSlots || slotsOf(this.cloud, instance).free > 0;
    if (ends === "later" || !hasSlot) {
      const entry = timeline.start(attachingInterface, { resourceId: it.id, relatedId: instance.id });
      if (!hasSlot) timeline.hold(entry, { reason: "no-free-slot" });
    }
    return this.table.update(it, {
      instanceId: instance.id,
      attachmentId: resources.newId("eni-attach"),
      attachmentState: ends === "now" && hasSlot ? "attached" : "attaching",
      attachTime: now,
      deviceIndex,
      hasSlot,
      deleteOnTermination,
    });
  }

  /** A repeat changes nothing, unless it is forced: that ends whatever the first was stuck on. */
  beginDetach(it: NetworkInterface, force = false): void {
    const { timeline } = this.cloud;
    if (it.deviceIndex === 0) throw primaryInterfaceStays();
    if (it.attachmentState === "detaching" && !force) return;
    timeline.cancel(timeline.entriesOf(it.id));
    timeline.start(detachingInterface, { resourceId: it.id, relatedId: it.instanceId });
    this.table.update(it, { attachmentState: "detaching" });
  }

  /** Completes the attachments that came with the instance's launch. */
  endLaunch(instanceId: string): void {
    for (const it of this.ofInstance(instanceId)) {
      if (this.cloud.timeline.entriesOf(it.id).length === 0) this.table.update(it, { attachmentState: "attached" });
    }
  }

  /** Takes every interface from an instance that has ended, and deletes those marked so. */
  releaseAll(instanceId: string): void {
    for (const { id, deleteOnTermination } of this.ofInstance(instanceId)) {
      const detached = this.endAttachment(id);
      if (deleteOnTermination) this.delete(detached);
    }
  }

  endAttachment(id: string): NetworkInterface {
    const { timeline } = this.cloud;
    const { instanceId } = this.known(id);
    timeline.cancel(timeline.entriesOf(id));
    const detached = this.table.update(
      { id },
      {
        instanceId: undefined,
        attachmentId: undefined,
        attachmentState: undefined,
        attachTime: undefined,
        deviceIndex: undefined,
        hasSlot: undefined,
        deleteOnTermination: undefined,
      },
    );
    if (instanceId) fillSlots(this.cloud, instanceId);
    return detached;
  }

  delete(it: NetworkInterface): void {
    if (it.instanceId) throw interfaceInUse(it.id);
    for (const address of [it.privateIp, ...it.secondaryIps]) this.cloud.subnets.release(it.subnetId, address);
    this.remove(it);
  }

  private groupIdsFor({ id, vpcId }: Subnet, groups: SecurityGroup[]): string[] {
    const foreign = groups.find((group) => group.vpcId !== vpcId);
    if (foreign) throw groupInOtherVpc(foreign.id, id);
    return (groups.length > 0 ? groups : [this.cloud.securityGroups.named(vpcId, "default")]).map((group) => group.id);
  }
}

function checkAddresses(secondaries: number, instance: Instance): void {
  if (secondaries >= typeOf(instance).addressesPerInterface) throw tooManyAddresses();
}

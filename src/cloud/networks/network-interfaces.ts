import type { Cloud } from "../cloud.ts";
import { Collection, type Identity } from "../collection.ts";
import { type Instance, typeOf } from "../instances/instance.ts";
import {
  deviceIndexInUse,
  groupInOtherVpc,
  interfaceInOtherZone,
  networkInterfaceKind,
  tooManyInterfaces,
} from "./errors.ts";
import type { SecurityGroup } from "./security-groups.ts";
import type { Subnet } from "./subnets.ts";

export interface NetworkInterface {
  id: string;
  region: string;
  zone: string;
  vpcId: string;
  subnetId: string;
  privateIp: string;
  macAddress: string;
  description: string;
  sourceDestCheck: boolean;
  groupIds: string[];
  /** The rest is there only while the interface has an attachment. */
  instanceId?: string;
  attachmentId?: string;
  attachmentState?: "attaching" | "attached";
  attachTime?: number;
  deviceIndex?: number;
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

  countOn(instanceId: string): number {
    const query = this.cloud.store.query<{ count: number }>(
      "SELECT count(*) AS count FROM network_interfaces WHERE instanceId = ?",
    );
    return query.get(instanceId)?.count ?? 0;
  }

  create({ subnet, privateIp, description = "", groups = [] }: InterfaceSpec, identity?: Identity): NetworkInterface {
    const { subnets, securityGroups, random } = this.cloud;
    const { region, zone, vpcId } = subnet;
    const foreign = groups.find((group) => group.vpcId !== vpcId);
    if (foreign) throw groupInOtherVpc(foreign.id, subnet.id);
    const created = this.add(
      {
        region,
        zone,
        vpcId,
        subnetId: subnet.id,
        privateIp: subnets.pickAddress(subnet, privateIp),
        macAddress: `02${random.hex("mac", 10).replace(/../g, ":$&")}`,
        description,
        sourceDestCheck: true,
        groupIds: (groups.length > 0 ? groups : [securityGroups.named(vpcId, "default")]).map((group) => group.id),
      },
      identity,
    );
    subnets.assign(subnet.id, created.privateIp, created.id);
    return created;
  }

  attach(
    networkInterface: NetworkInterface,
    instance: Instance,
    { deviceIndex, deleteOnTermination }: { deviceIndex: number; deleteOnTermination: boolean },
    attachmentState: "attaching" | "attached",
  ): NetworkInterface {
    const present = this.ofInstance(instance.id);
    if (networkInterface.zone !== instance.zone) throw interfaceInOtherZone();
    if (present.some((it) => it.deviceIndex === deviceIndex)) throw deviceIndexInUse(instance.id, deviceIndex);
    if (present.length >= typeOf(instance).maxInterfaces) throw tooManyInterfaces(present.length + 1, instance.type);
    return this.table.update(networkInterface, {
      instanceId: instance.id,
      attachmentId: this.cloud.resources.newId("eni-attach"),
      attachmentState,
      attachTime: this.cloud.now,
      deviceIndex,
      deleteOnTermination,
    });
  }

  /** Completes the attachments that came with the instance's launch. */
  endLaunch(instanceId: string): void {
    for (const it of this.ofInstance(instanceId)) this.table.update(it, { attachmentState: "attached" });
  }

  /** Takes every interface from an instance that has ended, and deletes those marked so. */
  releaseAll(instanceId: string): void {
    for (const it of this.ofInstance(instanceId)) {
      if (it.deleteOnTermination) this.delete(it);
      else this.endAttachment(it);
    }
  }

  private endAttachment(networkInterface: NetworkInterface): void {
    this.table.update(networkInterface, {
      instanceId: undefined,
      attachmentId: undefined,
      attachmentState: undefined,
      attachTime: undefined,
      deviceIndex: undefined,
      deleteOnTermination: undefined,
    });
  }

  private delete(networkInterface: NetworkInterface): void {
    this.cloud.subnets.releaseAddressesOf(networkInterface.id);
    this.remove(networkInterface);
  }
}

import { isoTime } from "../../time/iso-time.ts";
import type { Transition } from "../../time/transition.ts";
import type { Cloud } from "../cloud.ts";
import { Collection } from "../collection.ts";
import { checkCapacity } from "../limits/capacity.ts";
import { privateDnsName, randomPublicIp } from "../networks/addresses.ts";
import type { NetworkInterface } from "../networks/network-interfaces.ts";
import { lacksKey } from "../volumes/encryption.ts";
import { cannotReboot, cannotStart, cannotStop, instanceKind, noRootVolume } from "./errors.ts";
import type { Instance, InstanceAttributes, InstanceState, StateReason } from "./instance.ts";
import type { Launch, LaunchInterface } from "./launch.ts";
import { BAD_KEY, expiring, launching, starting, stopping, terminating } from "./transitions.ts";

const BY_USER: StateReason = { code: "Client.UserInitiatedShutdown", message: "User initiated shutdown" };
const SPOT_TERMINATION: StateReason = { code: "Server.SpotInstanceTermination", message: "Spot instance termination" };
const SPOT_SHUTDOWN: StateReason = { code: "Server.SpotInstanceShutdown", message: "Spot instance shutdown" };

export class Instances extends Collection<Instance> {
  constructor(cloud: Cloud) {
    super(cloud, instanceKind, "instances");
  }

  ofReservation(reservationId: string): Instance[] {
    return this.table.where("reservationId = ? ORDER BY launchIndex").all(reservationId);
  }

  /** Makes an instance with its interfaces and volumes: `pending` as for a client, or `running` as for a seed. */
  launch(launch: Launch, state: "pending" | "running" = "pending"): Instance {
    const { attachments, networkInterfaces, timeline, now } = this.cloud;
    const { id, tags, zone, type, volumes, interfaces, ...fields } = launch;
    const pending = state === "pending";
    let instance = this.add(
      {
        ...fields,
        region: zone.region,
        zone: zone.name,
        type: type.name,
        bootDevices: volumes.map((volume) => volume.device),
        state,
        transitionReason: "",
        launchTime: now,
      },
      { id, tags },
    );
    if (pending) {
      // AWS looks for the volumes' keys only after it has answered.
      const data = volumes.some(({ spec }) => lacksKey(this.cloud, spec)) ? BAD_KEY : undefined;
      const entry = timeline.start(launching, { resourceId: instance.id, data });
      if (data) timeline.fail(entry, "terminated");
    }

    const [primary] = interfaces.map((spec) =>
      networkInterfaces.attach(this.interfaceFor(spec), instance, spec, pending ? "with-launch" : "now"),
    );
    if (primary) {
      const { vpcId, subnetId, privateIp } = primary;
      const publicIp = this.publicIpFor(instance);
      instance = this.table.update(instance, {
        vpcId,
        subnetId,
        privateIp,
        privateDnsName: privateDnsName(privateIp, zone.region).replace(/^[^.]+/, (host) =>
          fields.attributes.dnsName?.type === "resource-name" ? instance.id : host,
        ),
        publicIp,
      });
    }
    for (const { spec, device, deleteOnTermination, ...identity } of volumes) {
      const volume = this.cloud.volumes.create(zone, spec, identity);
      attachments.attach({ volume, instance, device, deleteOnTermination }, pending ? "with-launch" : "now");
    }
    return instance;
  }

  setAttributes(instance: Instance, patch: Partial<InstanceAttributes>): Instance {
    return this.table.update(instance, { attributes: { ...instance.attributes, ...patch } });
  }

  beginStart(instance: Instance): Instance {
    if (instance.state === "running" || instance.state === "pending") return instance;
    if (instance.state !== "stopped") throw cannotStart(instance.id);
    if (this.cloud.attachments.rootOf(instance)?.state !== "attached")
      throw noRootVolume(instance.id, instance.rootDevice);
    checkCapacity(this.cloud, instance.zone, instance.type);
    this.noteBootDevices(instance);
    return this.begin(instance, starting, {
      stateReason: undefined,
      transitionReason: "",
      launchTime: this.cloud.now,
      publicIp: this.publicIpFor(instance),
    });
  }

  /** Takes what is attached now as what the instance booted with. */
  noteBootDevices(instance: Instance): void {
    this.table.update(instance, { bootDevices: this.cloud.attachments.ofInstance(instance.id).map((it) => it.device) });
  }

  /** A repeat changes nothing, unless it is forced: that ends whatever the first was stuck on. */
  beginStop(instance: Instance, force = false, reason = BY_USER): Instance {
    if (instance.state === "stopped" || (instance.state === "stopping" && !force)) return instance;
    if (instance.state !== "running" && instance.state !== "stopping") throw cannotStop(instance.id);
    return this.begin(instance, stopping, this.because(reason));
  }

  stopNow(instance: Instance): void {
    this.endStop(this.beginStop(instance).id);
  }

  beginTerminate(instance: Instance, reason = BY_USER): Instance {
    if (instance.state === "shutting-down" || instance.state === "terminated") return instance;
    if (instance.state === "stopped") return this.endTerminate(instance.id);
    return this.begin(instance, terminating, this.because(reason));
  }

  /** Carries out a spot notice. */
  interrupt(id: string): void {
    const instance = this.known(id);
    if (instance.spotNotice?.action === "terminate") this.beginTerminate(instance, SPOT_TERMINATION);
    else if (instance.state === "running") this.beginStop(instance, false, SPOT_SHUTDOWN);
  }

  reboot({ id, state }: Instance): void {
    if (state === "stopped" || state === "stopping") throw cannotReboot(id, state);
    if (state === "running") this.cloud.attachments.unmountAll(id);
  }

  endStart(id: string): void {
    this.table.update({ id }, { state: "running" });
    this.cloud.networkInterfaces.endLaunch(id);
    this.cloud.attachments.endLaunch(id);
  }

  endStop(id: string, reason?: StateReason): void {
    const { timeline } = this.cloud;
    timeline.cancel(timeline.entriesOf(id));
    this.table.update(
      { id },
      { ...(reason && this.because(reason)), state: "stopped", publicIp: undefined, spotNotice: undefined },
    );
    this.cloud.attachments.unmountAll(id);
  }

  /** Frees the instance's volumes and interfaces, and deletes those marked so. */
  endTerminate(id: string, reason?: StateReason): Instance {
    const { attachments, volumes, networkInterfaces, timeline } = this.cloud;
    timeline.cancel(timeline.entriesOf(id));
    // Newest first, so that no waiting attachment is given a slot on the way.
    for (const attachment of attachments.ofInstance(id).reverse()) {
      attachments.end(attachment);
      const volume = volumes.known(attachment.volumeId);
      if (attachment.deleteOnTermination && volume.state === "available") volumes.beginDelete(volume);
    }
    networkInterfaces.releaseAll(id);
    this.cloud.nameConflicts.forget(id);
    timeline.start(expiring, { resourceId: id });
    return this.table.update(
      { id },
      {
        ...(reason && this.because(reason)),
        state: "terminated",
        vpcId: undefined,
        subnetId: undefined,
        privateIp: undefined,
        privateDnsName: undefined,
        publicIp: undefined,
      },
    );
  }

  vanish(id: string): void {
    const instance = this.known(id);
    const { reservationId } = instance;
    this.remove(instance);
    if (!this.table.where("reservationId = ? LIMIT 1").get(reservationId))
      this.cloud.clientTokens.retire(reservationId);
  }

  private interfaceFor(spec: LaunchInterface): NetworkInterface {
    const { networkInterfaces } = this.cloud;
    const { existingId, secondaries } = spec;
    if (existingId) return networkInterfaces.known(existingId);
    const created = networkInterfaces.create(spec, spec);
    return secondaries ? networkInterfaces.assignAddresses(created, secondaries.addresses, secondaries.count) : created;
  }

  private begin(instance: Instance, transition: Transition<Cloud>, patch: Partial<Instance>): Instance {
    const { timeline } = this.cloud;
    timeline.cancel(timeline.entriesOf(instance.id).filter((entry) => !entry.background));
    timeline.start(transition, { resourceId: instance.id });
    return this.table.update(instance, { ...patch, state: transition.stages[0].state as InstanceState });
  }

  private because(stateReason: StateReason): Partial<Instance> {
    const time = isoTime(this.cloud.now).slice(0, 19).replace("T", " ");
    const by = stateReason.code.startsWith("Client.User") ? "User" : "Service";
    return { stateReason, transitionReason: `${by} initiated (${time} GMT)` };
  }

  private publicIpFor(instance: Instance): string | undefined {
    if (!instance.wantsPublicIp) return undefined;
    return randomPublicIp(this.cloud.random, (address) => !this.table.where("publicIp = ?").get(address));
  }
}

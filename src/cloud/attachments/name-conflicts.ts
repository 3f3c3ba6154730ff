import { Table } from "../../store/table.ts";
import type { Cloud } from "../cloud.ts";
import { type Instance, typeOf } from "../instances/instance.ts";
import { xenTwinOf } from "./device-names.ts";

interface ForcedName {
  instanceId: string;
  name: string;
  /** The last that was pulled from it. */
  volumeId: string;
}

/** Device names that AWS accepts and a guest cannot take, so that the attachment hangs. */
export class NameConflicts {
  private readonly forced: Table<ForcedName, "instanceId" | "name">;

  constructor(private readonly cloud: Cloud) {
    this.forced = new Table(cloud.store, "forced_names", {
      key: ["instanceId", "name"],
      about: (it) => [it.instanceId],
    });
  }

  /** Why the guest cannot take the name, if it cannot. */
  of(instance: Instance, name: string): "xen-twin" | "forced-detach" | undefined {
    const twin = typeOf(instance).hypervisor === "xen" ? xenTwinOf(name) : undefined;
    if (twin && this.cloud.attachments.named(instance.id, twin)) return "xen-twin";
    const isForced = this.cloud.settings.get().deviceNameReuse === "stall" && this.forced.get(instance.id, name);
    return isForced ? "forced-detach" : undefined;
  }

  /** A running guest keeps hold of a disk that is pulled from it. */
  noteForcedDetach({ id: instanceId, state }: Instance, { name, volumeId }: Omit<ForcedName, "instanceId">): void {
    if (state !== "running") return;
    if (this.forced.get(instanceId, name)) this.forced.update({ instanceId, name }, { volumeId });
    else this.forced.insert({ instanceId, name, volumeId });
  }

  /** The guest has rebooted or ended. */
  forget(instanceId: string): void {
    for (const forced of this.forced.where("instanceId = ?").all(instanceId)) this.forced.delete(forced);
    this.releaseResolved(instanceId);
  }

  /** Lets the attachments go on whose names the guest can take by now. */
  releaseResolved(instanceId: string): void {
    const { timeline, attachments, instances } = this.cloud;
    const resolved = timeline.heldFor(instanceId, "device-name-conflict").filter(({ resourceId }) => {
      const name = attachments.table.get(resourceId, instanceId)?.name ?? "";
      const conflict = this.of(instances.known(instanceId), name);
      // Of two twins that both wait, `xvdf` came first, since it is refused after `sdf`.
      return (
        conflict === undefined ||
        (conflict === "xen-twin" && name.startsWith("xvd") && !this.forced.get(instanceId, name))
      );
    });
    timeline.releaseFrom(resolved, "device-name-conflict");
  }
}

import { nameOf } from "../../cloud/attachments/device-names.ts";
import { instanceKind, noRootVolume, notRunningOrStopped } from "../../cloud/instances/errors.ts";
import { snapshotting } from "../../cloud/snapshots/transitions.ts";
import { action, required, stopIfDryRun, wellFormed } from "../action.ts";
import { requestedTags } from "../tags/tag-specifications.ts";
import { imageName } from "./image-name.ts";

export const createImage = action(
  "CreateImage",
  { models: ["InstanceId", "Name", "Description", "NoReboot", "TagSpecifications"], starts: [snapshotting] },
  (request, cloud) => {
    const { instances, attachments, volumes, snapshots, images } = cloud;
    const instanceId = wellFormed(instanceKind, required(request.InstanceId, "InstanceId"));
    const name = imageName(request);
    const tags = requestedTags(request.TagSpecifications, "image", "snapshot");
    stopIfDryRun(request);

    const instance = instances.get(instanceId);
    const { state, architecture, rootDevice } = instance;
    if (state !== "running" && state !== "stopped") throw notRunningOrStopped(instanceId);
    const attached = attachments.ofInstance(instanceId).filter((it) => it.state === "attached");
    if (!attached.some((it) => it.name === nameOf(rootDevice))) throw noRootVolume(instanceId, rootDevice);

    const traits = { ena: true, sriov: true, sourceInstanceId: instanceId, sourceImageId: instance.imageId };
    const fields = { name, description: request.Description, architecture, rootDevice, mappings: [], traits };
    const image = images.register(fields, { tags: tags.image });
    const mappings = attached.map(({ volumeId, device, deleteOnTermination }) => {
      const volume = volumes.known(volumeId);
      const { type, size, iops, throughput, encrypted } = volume;
      const description = `Created by CreateImage(${instanceId}) for ${image.id}`;
      const { id: snapshotId } = snapshots.beginCreate(volume, description, { tags: tags.snapshot });
      return { device, snapshotId, type, size, iops, throughput, encrypted, deleteOnTermination };
    });
    images.table.update(image, { mappings });
    if (!request.NoReboot && state === "running") instances.reboot(instance);
    return { ImageId: image.id };
  },
);

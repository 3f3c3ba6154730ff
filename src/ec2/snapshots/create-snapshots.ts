import type { InstanceSpecification } from "@aws-sdk/client-ec2";
import { invalidParameter, invalidValue } from "../../cloud/aws-error.ts";
import type { Cloud } from "../../cloud/cloud.ts";
import { instanceKind } from "../../cloud/instances/errors.ts";
import type { Instance } from "../../cloud/instances/instance.ts";
import { snapshotting } from "../../cloud/snapshots/transitions.ts";
import { checkTags, isReserved, type Tag } from "../../cloud/tags/tags.ts";
import { volumeKind } from "../../cloud/volumes/errors.ts";
import { action, allWellFormed, required, stopIfDryRun, wellFormed } from "../action.ts";
import { requestedTags } from "../tags/tag-specifications.ts";
import { requestedDescription } from "./requested-description.ts";
import { newSnapshotView } from "./snapshot-view.ts";

export const createSnapshots = action(
  "CreateSnapshots",
  {
    models: ["InstanceSpecification", "Description", "TagSpecifications", "CopyTagsFromSource"],
    starts: [snapshotting],
  },
  (request, cloud) => {
    const specification = required(request.InstanceSpecification, "InstanceSpecification");
    const instanceId = wellFormed(instanceKind, required(specification.InstanceId, "InstanceId"));
    allWellFormed(volumeKind, specification.ExcludeDataVolumeIds);
    const { CopyTagsFromSource: tagSource } = request;
    if (tagSource && tagSource !== "volume")
      throw invalidParameter("CopyTagsFromSource", tagSource, "Expected: 'volume'.");
    const { snapshot: asked } = requestedTags(request.TagSpecifications, "snapshot");
    const description = requestedDescription(request);
    stopIfDryRun(request);

    const snapshots = chosenVolumeIds(cloud.instances.get(instanceId), specification, cloud).map((id) => {
      const tags = tagSource ? withInherited(asked, cloud.tags.of(id)) : asked;
      return cloud.snapshots.beginCreate(cloud.volumes.known(id), description, { tags });
    });
    return { Snapshots: snapshots.map((snapshot) => newSnapshotView(snapshot, cloud)) };
  },
);

function chosenVolumeIds(instance: Instance, specification: InstanceSpecification, { attachments }: Cloud): string[] {
  const { ExcludeBootVolume, ExcludeDataVolumeIds: excluded = [] } = specification;
  const root = attachments.rootOf(instance)?.volumeId;
  if (root && excluded.includes(root)) {
    throw invalidValue(`${root} is the root volume of ${instance.id}. Use ExcludeBootVolume to exclude it.`);
  }
  const ids = attachments
    .ofInstance(instance.id)
    .map((attachment) => attachment.volumeId)
    .filter((id) => (id === root ? !ExcludeBootVolume : !excluded.includes(id)));
  if (ids.length === 0) throw invalidValue(`The instance ${instance.id} has no volumes to snapshot.`);
  return ids;
}

function withInherited(asked: Tag[], ofVolume: Tag[]): Tag[] {
  const inherited = ofVolume.filter(({ key }) => !isReserved(key) && !asked.some((tag) => tag.key === key));
  const tags = [...asked, ...inherited.map(({ key, value }) => ({ key, value }))];
  checkTags(tags);
  return tags;
}

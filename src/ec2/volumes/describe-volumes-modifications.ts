import type { VolumeModification } from "@aws-sdk/client-ec2";
import { invalidValue } from "../../cloud/aws-error.ts";
import type { Modification } from "../../cloud/volumes/modifications.ts";
import { action, stopIfDryRun } from "../action.ts";
import { column } from "../listing/filters.ts";
import { type Listing, listRows } from "../listing/list.ts";
import { invalidPageSize } from "../listing/paging.ts";
import { modificationView } from "./modification-view.ts";
import { requestedVolumeId } from "./volume-ids.ts";

const listing: Listing<Modification, VolumeModification> = {
  filters: {
    "modification-state": column("state"),
    "original-iops": (it) => it.OriginalIops,
    // AWS refuses the camel-case names that its documentation gives for the Multi-Attach filters.
    "original-multi-attach-enabled": (it) => it.OriginalMultiAttachEnabled,
    "original-size": (it) => it.OriginalSize,
    "original-volume-type": (it) => it.OriginalVolumeType,
    "start-time": (it) => it.StartTime,
    "target-iops": (it) => it.TargetIops,
    "target-multi-attach-enabled": (it) => it.TargetMultiAttachEnabled,
    "target-size": (it) => it.TargetSize,
    "target-volume-type": (it) => it.TargetVolumeType,
    "volume-id": column("id"),
  },
  paging: {
    names: ["volumeModificationSet", "maxResults", "nextToken"],
    longest: 500,
    checkSize(size) {
      if (size < 5) throw invalidPageSize("MaxResults", size, "greater than 5");
    },
    badToken: (token) => invalidValue(`Value ( ${token} ) for parameter NextToken is invalid. The token is Invalid.`),
  },
  describe: (modification, cloud) => ({
    ...modificationView(modification, cloud),
    Operator: { Managed: false, HiddenByDefault: false },
  }),
};

export const describeVolumesModifications = action(
  "DescribeVolumesModifications",
  {
    models: ["VolumeIds", "Filters", "MaxResults", "NextToken"],
    ignores: ["IncludeManagedResources"],
    filters: Object.keys(listing.filters),
  },
  (request, cloud) => {
    stopIfDryRun(request);
    const { volumes, modifications } = cloud;
    const ids = request.VolumeIds?.map(requestedVolumeId) ?? [];
    const named = ids.length > 0 ? () => volumes.getAll(ids).map((volume) => modifications.of(volume)) : undefined;
    const { name } = modifications.table;
    const { items, NextToken } = listRows(cloud, { name, from: name, key: ["id"], named }, listing, request);
    return { VolumesModifications: items, NextToken };
  },
);

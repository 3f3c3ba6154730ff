import { enablingFastRestore } from "../../cloud/snapshots/transitions.ts";
import { action } from "../action.ts";
import { changeFastRestores } from "./fast-restores.ts";

export const enableFastSnapshotRestores = action(
  "EnableFastSnapshotRestores",
  { models: ["AvailabilityZones", "AvailabilityZoneIds", "SourceSnapshotIds"], starts: [enablingFastRestore] },
  (request, cloud) =>
    changeFastRestores(request, cloud, (snapshot, zone) => cloud.fastRestores.beginEnable(snapshot, zone)),
);

import { disablingFastRestore } from "../../cloud/snapshots/transitions.ts";
import { action } from "../action.ts";
import { changeFastRestores } from "./fast-restores.ts";

export const disableFastSnapshotRestores = action(
  "DisableFastSnapshotRestores",
  { models: ["AvailabilityZones", "AvailabilityZoneIds", "SourceSnapshotIds"], starts: [disablingFastRestore] },
  (request, cloud) =>
    changeFastRestores(request, cloud, (snapshot, zone) => cloud.fastRestores.beginDisable(snapshot, zone)),
);

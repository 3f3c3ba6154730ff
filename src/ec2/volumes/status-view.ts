import type { InitializationStatusDetails, VolumeStatusDetails, VolumeStatusItem } from "@aws-sdk/client-ec2";
import { findZone } from "../../cloud/catalogue/regions.ts";
import type { Cloud } from "../../cloud/cloud.ts";
import { progressOf } from "../../cloud/progress.ts";
import { initializing } from "../../cloud/volumes/transitions.ts";
import type { Volume } from "../../cloud/volumes/volumes.ts";

export function statusView(volume: Volume, cloud: Cloud): VolumeStatusItem {
  const isImpaired = volume.impairedAt !== undefined;
  const initialization = initializationOf(volume, cloud);
  const Details: VolumeStatusDetails[] = [
    { Name: "io-enabled", Status: isImpaired ? "failed" : "passed" },
    { Name: "io-performance", Status: "not-applicable" },
  ];
  if (initialization) {
    Details.push({
      Name: "initialization-state",
      Status: initialization.Progress === 100 ? "completed" : "initializing",
    });
  }
  return {
    VolumeId: volume.id,
    AvailabilityZone: volume.zone,
    AvailabilityZoneId: findZone(volume.zone)?.id,
    VolumeStatus: { Status: isImpaired ? "impaired" : "ok", Details },
    ...impairmentOf(volume, cloud),
    InitializationStatusDetails: initialization,
    Operator: { Managed: false, HiddenByDefault: false },
  };
}

function impairmentOf({ id, impairedAt }: Volume, { random }: Cloud): Pick<VolumeStatusItem, "Events" | "Actions"> {
  if (impairedAt === undefined) return { Events: [], Actions: [] };
  const event = {
    EventId: `evol-${random.hexAt(`impairment/${id}`, impairedAt, 8)}`,
    EventType: "potential-data-inconsistency",
  };
  return {
    Events: [{ ...event, Description: "Awaiting Action: Enable IO", NotBefore: new Date(impairedAt) }],
    Actions: [{ ...event, Code: "enable-volume-io", Description: "Enable IO on the volume" }],
  };
}

function initializationOf(volume: Volume, cloud: Cloud): InitializationStatusDetails | undefined {
  if (!volume.snapshotId && !volume.sourceVolumeId) return undefined;
  // A volume whose creation stalls or fails has fetched nothing, however long ago it began.
  const isUnborn = volume.state === "creating" || volume.state === "error";
  const { percent, remaining } = volume.initializing
    ? progressOf(cloud, volume.id, initializing)
    : { percent: 100, remaining: 0 };
  const Progress = isUnborn ? 0 : percent;
  if (volume.initializationRate === undefined) {
    return { InitializationType: volume.sourceVolumeId ? "volume-copy" : "default", Progress };
  }
  return {
    InitializationType: "provisioned-rate",
    Progress,
    EstimatedTimeToCompleteInSeconds: Math.ceil(remaining / 1000),
  };
}

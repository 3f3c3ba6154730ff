import type { CopySnapshotRequest } from "@aws-sdk/client-ec2";
import { AwsError, invalidValue, missingParameter } from "../../cloud/aws-error.ts";
import { findRegion } from "../../cloud/catalogue/regions.ts";
import { snapshotKind } from "../../cloud/snapshots/errors.ts";
import { copying } from "../../cloud/snapshots/transitions.ts";
import { existingKey, grantEncryption } from "../../cloud/volumes/encryption.ts";
import { action, stopIfDryRun, wellFormed } from "../action.ts";
import { requestedTags } from "../tags/tag-specifications.ts";
import { describeTagsOf } from "../tags/tag-view.ts";
import { requestedDescription } from "./requested-description.ts";

const MINUTES = { step: 15, most: 2880 };

export const copySnapshot = action(
  "CopySnapshot",
  {
    models: [
      "SourceSnapshotId",
      "SourceRegion",
      "DestinationRegion",
      "PresignedUrl",
      "Description",
      "Encrypted",
      "KmsKeyId",
      "CompletionDurationMinutes",
      "TagSpecifications",
    ],
    starts: [copying],
  },
  (request, cloud) => {
    const { SourceSnapshotId, SourceRegion, KmsKeyId, CompletionDurationMinutes: copyMinutes } = request;
    if (SourceSnapshotId === undefined) throw missingParameter("SourceSnapshotId");
    const id = wellFormed(snapshotKind, SourceSnapshotId, () => invalidValue("The specified snapshotId is invalid"));
    // AWS answers InternalError here, which names no cause and which clients retry.
    if (SourceRegion === undefined) throw missingParameter("SourceRegion");
    if (!findRegion(SourceRegion)) throw new AwsError("InvalidRegion", `${SourceRegion} is not a valid region name.`);
    if (copyMinutes !== undefined) checkDuration(copyMinutes);
    const { snapshot: tags } = requestedTags(request.TagSpecifications, "snapshot");
    const description = requestedDescription(request);
    stopIfDryRun(request);
    checkDestination(request, cloud.region.name);
    if (request.PresignedUrl) checkPresignedUrl(request.PresignedUrl, id, cloud.region.name);

    const source = cloud.inRegion(SourceRegion, () => cloud.snapshots.find(id));
    // Unlike a restore, a copy does not inherit its source's key, even within a region.
    const encryption = grantEncryption(cloud, request.Encrypted || source?.encrypted, KmsKeyId);
    if (encryption.kmsKeyId) existingKey(cloud, KmsKeyId || encryption.kmsKeyId);
    const copy = cloud.snapshots.beginCopy(source, { ...encryption, description, copyMinutes }, { tags });
    return { SnapshotId: copy.id, Tags: describeTagsOf(cloud, copy.id) };
  },
);

function checkDuration(minutes: number): void {
  const { step, most } = MINUTES;
  if (minutes < step || minutes > most || minutes % step !== 0) {
    throw invalidValue(
      `'${minutes}' is not a valid value for completion duration. Specify a value between ${step} and ${most} minutes, in ${step} minute increments only`,
    );
  }
}

function checkDestination({ DestinationRegion }: CopySnapshotRequest, region: string): void {
  if (DestinationRegion && DestinationRegion !== region) {
    throw invalidValue(`DestinationRegion '${DestinationRegion}' does not match the current region (${region}).`);
  }
}

/** The URL is only read. Its signature is not checked, on AWS either. */
function checkPresignedUrl(url: string, id: string, region: string): void {
  if (!/^https?:\/\//i.test(url)) throw invalidValue("The protocol in PresignedUrl should be http or https");
  const query = new URLSearchParams(url.split("?")[1]);
  const source = query.get("SourceSnapshotId") ?? id;
  if (source !== id) {
    throw invalidValue(
      `The source snapshot specified in PresignedUrl '${source}' does not match the source snapshot in the request: '${id}'`,
    );
  }
  const destination = query.get("DestinationRegion") ?? region;
  if (destination !== region) {
    throw invalidValue(`The destination region specified in PresignedUrl: '${destination}' is incorrect`);
  }
}

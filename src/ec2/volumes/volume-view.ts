import type { Volume as SdkVolume, VolumeAttachment } from "@aws-sdk/client-ec2";
import type { Attachment } from "../../cloud/attachments/attachments.ts";
import { findZone } from "../../cloud/catalogue/regions.ts";
import type { Cloud } from "../../cloud/cloud.ts";
import type { Volume } from "../../cloud/volumes/volumes.ts";
import { describeTagsOf } from "../tags/tag-view.ts";
import { wholeSecond } from "../timestamps.ts";

/** A volume as DescribeVolumes shows it. */
export function volumeView(volume: Volume, cloud: Cloud): SdkVolume {
  return {
    VolumeId: volume.id,
    Size: volume.size,
    SnapshotId: volume.snapshotId ?? "",
    SourceVolumeId: volume.sourceVolumeId,
    FastRestored: volume.fastRestored,
    VolumeInitializationRate: volume.initializationRate,
    AvailabilityZone: volume.zone,
    AvailabilityZoneId: findZone(volume.zone)?.id,
    State: volume.state,
    CreateTime: new Date(volume.createTime),
    Attachments: volume.state === "in-use" ? cloud.attachments.ofVolume(volume.id).map(listedAttachment) : [],
    Tags: describeTagsOf(cloud, volume.id),
    VolumeType: volume.type,
    Iops: volume.iops,
    Throughput: volume.throughput,
    Encrypted: volume.encrypted,
    KmsKeyId: volume.kmsKeyId,
    MultiAttachEnabled: volume.multiAttach,
    Operator: { Managed: false, HiddenByDefault: false },
    VolumeArn: `arn:aws:ec2:${volume.region}:${cloud.accountId}:volume/${volume.id}`,
    OwnerId: cloud.accountId,
  };
}

/** A volume as the call that makes it answers, which is with less. */
export function newVolumeView(volume: Volume, cloud: Cloud): SdkVolume {
  const { Attachments, Operator, VolumeArn, OwnerId, Tags = [], ...rest } = volumeView(volume, cloud);
  return { ...rest, Tags, CreateTime: wholeSecond(volume.createTime) };
}

/** An attachment as AttachVolume and DetachVolume answer. */
export function attachmentView(attachment: Attachment): VolumeAttachment {
  return {
    VolumeId: attachment.volumeId,
    InstanceId: attachment.instanceId,
    Device: attachment.device,
    State: attachment.state,
    AttachTime: new Date(attachment.attachTime),
    EbsCardIndex: attachment.ebsCard,
  };
}

function listedAttachment(attachment: Attachment): VolumeAttachment {
  const view = attachmentView(attachment);
  view.AttachTime = wholeSecond(attachment.attachTime);
  view.DeleteOnTermination = attachment.deleteOnTermination;
  return view;
}

import * as z from "zod";
import { ATTACHMENT_STATES } from "../../cloud/attachments/attachments.ts";
import { type InstanceState, STATE_CODES } from "../../cloud/instances/instance.ts";
import { instanceId, volumeId } from "../../cloud/schemas.ts";
import { VOLUME_TYPES } from "../../cloud/volumes/volume-types.ts";
import { VOLUME_STATES } from "../../cloud/volumes/volumes.ts";

/** `--query` and other SDKs write `null` for what AWS leaves out, and AWS itself an empty string. */
const maybe = <Schema extends z.ZodType>(schema: Schema) =>
  z.preprocess((value) => (value === null || value === "" ? undefined : value), schema.optional()).optional();

const text = maybe(z.string());
const flag = maybe(z.boolean());
const onOrOff = maybe(z.enum(["enabled", "disabled"]));
const tags = maybe(z.array(z.object({ Key: z.string(), Value: text })));
const attachmentState = maybe(z.enum([...ATTACHMENT_STATES, "detached"]));

export const awsInstance = z.object({
  InstanceId: instanceId,
  InstanceType: z.string(),
  Placement: z.object({ AvailabilityZone: z.string() }),
  State: z.object({ Name: z.enum(Object.keys(STATE_CODES) as InstanceState[]) }),
  PrivateIpAddress: maybe(z.ipv4()),
  ImageId: text,
  RootDeviceName: text,
  NetworkInterfaces: maybe(z.array(z.unknown())),
  BlockDeviceMappings: maybe(
    z.array(
      z.object({
        DeviceName: z.string(),
        Ebs: maybe(z.object({ VolumeId: volumeId, Status: attachmentState, DeleteOnTermination: flag })),
      }),
    ),
  ),
  IamInstanceProfile: maybe(z.object({ Arn: z.string() })),
  MetadataOptions: maybe(
    z.object({
      HttpTokens: maybe(z.enum(["optional", "required"])),
      HttpEndpoint: onOrOff,
      InstanceMetadataTags: onOrOff,
    }),
  ),
  Tags: tags,
});

export const awsVolume = z.object({
  VolumeId: volumeId,
  AvailabilityZone: z.string(),
  VolumeType: z.enum(VOLUME_TYPES),
  Size: z.int(),
  State: z.enum([...VOLUME_STATES, "deleted"]),
  Iops: maybe(z.int()),
  Throughput: maybe(z.int()),
  MultiAttachEnabled: flag,
  Encrypted: flag,
  KmsKeyId: text,
  SnapshotId: text,
  Attachments: maybe(
    z.array(z.object({ InstanceId: text, Device: text, State: attachmentState, DeleteOnTermination: flag })),
  ),
  Tags: tags,
});

export type AwsInstance = z.output<typeof awsInstance>;
export type AwsVolume = z.output<typeof awsVolume>;

export const tagsOf = ({ Tags }: AwsInstance | AwsVolume) =>
  Tags?.length ? Object.fromEntries(Tags.map(({ Key, Value = "" }) => [Key, Value])) : undefined;

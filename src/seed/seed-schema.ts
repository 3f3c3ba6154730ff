import * as z from "zod";
import { ATTACHMENT_STATES } from "../cloud/attachments/attachments.ts";
import { eventSchema } from "../cloud/events/events.ts";
import { type InstanceState, STATE_CODES } from "../cloud/instances/instance.ts";
import { idWith, instanceId, regionName, volumeId, zoneName } from "../cloud/schemas.ts";
import { settingsSchema } from "../cloud/settings.ts";
import { VOLUME_TYPES } from "../cloud/volumes/volume-types.ts";
import { VOLUME_STATES } from "../cloud/volumes/volumes.ts";
import { faultSchema } from "../faults/fault-schema.ts";
import { textMap } from "../input/text-map.ts";

const MOST_INSTANCES = 20_000;
const MOST_VOLUMES = 500_000;

const count = z.int().min(0).optional().describe("Repeats the entry.");
const tags = textMap(z.string()).optional();

const onOrOff = z.enum(["enabled", "disabled"]);

const attachmentFields = {
  device: z.string().optional().describe("A free name if left out."),
  deleteOnTermination: z.boolean().optional().describe("By default only for a root volume."),
};

const attachSchema = z.strictObject({
  instance: instanceId,
  ...attachmentFields,
  state: z.enum(ATTACHMENT_STATES).optional().describe("By default `attached`, or stalled if it has no slot."),
});

const volumeFields = {
  count,
  id: volumeId.optional(),
  type: z.enum(VOLUME_TYPES).optional().describe("`gp2` if left out, as on AWS."),
  size: z.int().optional().describe("In GiB; the type's smallest if left out."),
  iops: z.int().optional(),
  throughput: z.int().optional().describe("In MiB/s."),
  multiAttach: z.boolean().optional(),
  encrypted: z.boolean().optional(),
  kmsKeyId: z.string().min(1).optional(),
  snapshotId: idWith("snap").optional().describe("What the volume reports as its origin."),
  tags,
};

const volumeSchema = z.strictObject({
  ...volumeFields,
  zone: zoneName,
  state: z.enum(VOLUME_STATES).optional(),
  attach: z
    .union([attachSchema, z.array(attachSchema)])
    .optional()
    .describe("A list for a Multi-Attach volume."),
});

const instanceSchema = z.strictObject({
  count,
  id: instanceId.optional(),
  type: z.string().optional().describe("`m5.large` if left out."),
  zone: zoneName,
  state: z.enum(Object.keys(STATE_CODES) as InstanceState[]).optional(),
  privateIp: z.ipv4().optional().describe("An address outside the default VPC gets a VPC and a subnet around it."),
  networkInterfaces: z.int().min(1).max(100).optional().describe("How many, the primary included; 1 if left out."),
  image: idWith("ami").optional().describe("A stock image that suits the type if left out."),
  rootDevice: z.string().optional().describe("The image's if left out."),
  rootVolume: z.boolean().optional().describe("`false` leaves the root device empty."),
  instanceProfile: z
    .union([z.string().regex(/^[\w+=,.@-]{1,64}$/, "expected the name of a role"), z.literal(false)])
    .optional()
    .describe("The role whose credentials its metadata gives out: `node` if left out, none if `false`."),
  metadata: z
    .strictObject({ tokens: z.enum(["optional", "required"]), endpoint: onOrOff, tags: onOrOff })
    .partial()
    .optional()
    .describe("Options of the metadata service. By default it is enabled, without tags, and tokens are optional."),
  volumes: z
    .array(z.strictObject({ ...volumeFields, ...attachmentFields }))
    .optional()
    .describe("Volumes that each instance of this entry has booted with."),
  tags,
});

const total = (entries: { count?: number }[] = []) => entries.reduce((sum, entry) => sum + (entry.count ?? 1), 0);

export const seedSchema = z
  .strictObject({
    $schema: z.string().optional().describe("For editors."),
    description: z.string().optional(),
    region: regionName.optional().describe("The region of requests that name none."),
    settings: settingsSchema.partial().optional(),
    instances: z.array(instanceSchema).optional(),
    volumes: z.array(volumeSchema).optional(),
    faults: z.array(faultSchema).optional(),
    events: z.array(eventSchema).optional().describe("They happen once the rest is there, or `after` a while."),
  })
  .refine((seed) => total(seed.instances) <= MOST_INSTANCES, `a seed holds at most ${MOST_INSTANCES} instances`)
  .refine(
    ({ instances = [], volumes }) =>
      instances.reduce((sum, it) => sum + (it.count ?? 1) * total(it.volumes), total(volumes)) <= MOST_VOLUMES,
    `a seed holds at most ${MOST_VOLUMES} volumes`,
  )
  .describe("A world for ec2sim to start from.");

export type Seed = z.output<typeof seedSchema>;
export type SeedInstance = z.output<typeof instanceSchema>;
export type SeedVolume = z.output<typeof volumeSchema>;
export type SeedAttachment = z.output<typeof attachSchema>;

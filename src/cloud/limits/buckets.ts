import * as z from "zod";

const bucketSchema = z.strictObject({
  capacity: z.int().min(0).describe("The longest burst."),
  refill: z.number().min(0).describe("Tokens a second."),
});

export const bucketsSchema = z.record(z.string().min(1).max(100), bucketSchema);

export type Bucket = z.output<typeof bucketSchema>;

const bucket = (capacity: number, refill: number): Bucket => ({ capacity, refill });

const byAction: [Bucket, string[]][] = [
  [
    bucket(100, 5),
    [
      "CreateVolume",
      "DeleteVolume",
      "CreateSnapshot",
      "CreateSnapshots",
      "DeleteSnapshot",
      "TerminateInstances",
      "CreateNetworkInterface",
      "DeleteNetworkInterface",
    ],
  ],
  [bucket(100, 10), ["CreateTags", "DeleteTags"]],
  [bucket(5, 2), ["RunInstances", "StartInstances"]],
  [bucket(1, 1), ["DescribeInstanceTopology"]],
];

/** AWS's bucket for the requests of an action. */
export function requestBucket(action: string, reads: boolean): Bucket {
  return byAction.find(([, actions]) => actions.includes(action))?.[0] ?? (reads ? bucket(100, 20) : bucket(50, 5));
}

/** The smaller bucket of these actions when they list everything, with neither ids, filters nor paging. */
export const UNFILTERED = {
  bucket: bucket(50, 10),
  actions: [
    "DescribeInstances",
    "DescribeInstanceStatus",
    "DescribeVolumes",
    "DescribeSnapshots",
    "DescribeNetworkInterfaces",
    "DescribeSecurityGroups",
  ],
};

/** The second bucket of some actions, with a token for each instance. */
export const instanceBuckets: Record<string, Bucket> = {
  RunInstances: bucket(1000, 2),
  StartInstances: bucket(1000, 2),
  StopInstances: bucket(1000, 20),
  TerminateInstances: bucket(1000, 20),
};

import { AwsError } from "../cloud/aws-error.ts";
import type { Cloud } from "../cloud/cloud.ts";
import { type Bucket, instanceBuckets, requestBucket, UNFILTERED } from "../cloud/limits/buckets.ts";
import type { Settings } from "../cloud/settings.ts";
import { InputError } from "../input/input-error.ts";
import { Table } from "../store/table.ts";
import { wildcard } from "../store/wildcard.ts";
import type { Call } from "./call.ts";
import type { ActionTraits } from "./effect.ts";

const NARROWING = /^(?:Filter\.|\w+Id\.|MaxResults$|NextToken$)/;

/** How many tokens a bucket lacked at a time. One without a row is full. */
interface Level {
  name: string;
  spent: number;
  at: number;
}

interface Draw {
  name: string;
  bucket: Bucket;
  tokens: number;
}

/** AWS's token buckets, one for each region and action. They refill on the account's clock. */
export class Throttle {
  private readonly levels: Table<Level, "name">;

  constructor(
    private readonly cloud: Cloud,
    private readonly actions: ActionTraits[],
  ) {
    this.levels = new Table(cloud.store, "buckets", { key: ["name"] });
  }

  /** Refuses a bucket that no request could ever draw from. */
  check(throttling: Settings["throttling"] | undefined): void {
    for (const pattern of typeof throttling === "object" ? Object.keys(throttling) : []) {
      if (!this.actions.some(({ name, isEc2 }) => isEc2 && wildcard(pattern)(name))) {
        throw new InputError(`throttling: ec2sim serves no EC2 action named ${JSON.stringify(pattern)}`);
      }
    }
  }

  /** Takes a request's tokens, or gives its refusal and takes none. */
  admit(call: Call): AwsError | undefined {
    const { settings, region, accountId, now } = this.cloud;
    const { throttling } = settings.get();
    if (throttling === "off" || !call.action.isEc2) return undefined;
    const levels = drawsOf(call, throttling === "aws" ? {} : throttling).map(({ name, bucket, tokens }) => {
      const key = `${region.name}/${name}`;
      const { spent = 0, at = now } = this.levels.get(key) ?? {};
      const level = { name: key, spent: Math.max(spent - ((now - at) * bucket.refill) / 1000, 0) + tokens, at: now };
      // Refills are fractions, and their rounding must not cost a token.
      return level.spent <= bucket.capacity + 1e-9 ? level : undefined;
    });
    if (!levels.every((level) => level !== undefined)) {
      return new AwsError(
        "RequestLimitExceeded",
        `Request limit exceeded. Account ${accountId} has been throttled on ec2:${call.action.name} because it exceeded its request rate limit.`,
      );
    }
    for (const level of levels) {
      this.levels.delete(level);
      this.levels.insert(level);
    }
    return undefined;
  }
}

function drawsOf({ action: { name, reads }, params }: Call, changed: Record<string, Bucket>): Draw[] {
  const keys = [...params.keys()];
  const own = changed[name] ?? Object.entries(changed).find(([pattern]) => wildcard(pattern)(name))?.[1];
  const isUnfiltered = !own && UNFILTERED.actions.includes(name) && !keys.some((key) => NARROWING.test(key));
  const request = isUnfiltered
    ? { name: `${name}/unfiltered`, bucket: UNFILTERED.bucket, tokens: 1 }
    : { name, bucket: own ?? requestBucket(name, reads), tokens: 1 };

  const bucket = instanceBuckets[name];
  if (!bucket) return [request];
  const instances = Number(params.get("MaxCount")) || keys.filter((key) => key.startsWith("InstanceId")).length;
  return [request, { name: `${name}/instances`, bucket, tokens: Math.min(Math.max(instances, 0), bucket.capacity) }];
}

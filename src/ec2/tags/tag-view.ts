import type { Tag as SdkTag } from "@aws-sdk/client-ec2";
import type { Cloud } from "../../cloud/cloud.ts";

/** A resource's tags for an answer. AWS leaves an empty list out. */
export function describeTagsOf(cloud: Cloud, id: string): SdkTag[] | undefined {
  const tags = cloud.tags.of(id);
  return tags.length > 0 ? tags.map(({ key, value }) => ({ Key: key, Value: value })) : undefined;
}

import type { ResourceType, Tag as SdkTag, TagSpecification } from "@aws-sdk/client-ec2";
import { invalidValue } from "../../cloud/aws-error.ts";
import { checkTags, isReserved, RESERVED_PREFIX, type Tag } from "../../cloud/tags/tags.ts";

export const readTags = (tags: SdkTag[] = []): Tag[] =>
  tags.map(({ Key = "", Value = "" }) => ({ key: Key, value: Value }));

/** The checked tags that a creation asks for, for each type of resource that it makes, sorted by key. */
export function requestedTags<Type extends ResourceType>(
  specifications: TagSpecification[] = [],
  ...types: Type[]
): Record<Type, Tag[]> {
  const foreign = specifications.find((it) => !types.includes(it.ResourceType as Type));
  if (foreign) {
    throw invalidValue(`'${foreign.ResourceType ?? ""}' is not a valid taggable resource type for this operation.`);
  }
  const byType = types.map((type) => {
    const tags = specifications.filter((it) => it.ResourceType === type).flatMap((it) => readTags(it.Tags));
    if (tags.some((tag) => isReserved(tag.key))) throw invalidValue(RESERVED_PREFIX);
    checkTags(tags);
    return [type, tags.sort((a, b) => (a.key < b.key ? -1 : 1))];
  });
  return Object.fromEntries(byType);
}

import { AwsError, invalidValue } from "../../cloud/aws-error.ts";
import type { Cloud } from "../../cloud/cloud.ts";
import { isWellFormed } from "../../cloud/resource-kind.ts";
import { isReserved, RESERVED_PREFIX } from "../../cloud/tags/tags.ts";
import { required, stopIfDryRun } from "../action.ts";

const MOST_RESOURCES = 1000;

interface TagRequest {
  Resources?: string[];
  Tags?: { Key?: string }[];
  DryRun?: boolean;
}

/** The checks that CreateTags and DeleteTags share. It returns the ids of the resources, which all exist. */
export function taggedResources(request: TagRequest, cloud: Cloud): string[] {
  const ids = [...new Set(required(request.Resources, "resourceIdSet"))];
  if (ids.length > MOST_RESOURCES)
    throw invalidValue(`At most ${MOST_RESOURCES} resources can be tagged in one request`);
  const lookUps = ids.map((id) => {
    const collection = cloud.collectionOf(id);
    if (!collection || !isWellFormed(collection.kind, id))
      throw new AwsError("InvalidID", `The ID '${id}' is not valid`);
    return () => collection.get(id).id;
  });
  const reserved = request.Tags?.find((tag) => isReserved(tag.Key ?? ""));
  if (reserved) throw invalidValue(`Value ( ${reserved.Key} ) for parameter key is invalid. ${RESERVED_PREFIX}`);
  stopIfDryRun(request);
  return lookUps.map((lookUp) => lookUp());
}

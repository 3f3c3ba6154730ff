import { isReserved, type Tag } from "../../cloud/tags/tags.ts";
import { action } from "../action.ts";
import { taggedResources } from "./tagged-resources.ts";

export const deleteTags = action("DeleteTags", { models: ["Resources", "Tags"] }, (request, cloud) => {
  // No tags means all of the user's; a key without a value means that key with any value.
  const isMeant = ({ key, value }: Tag) =>
    request.Tags?.some((it) => it.Key === key && (it.Value === undefined || it.Value === value)) ?? !isReserved(key);
  for (const id of taggedResources(request, cloud)) cloud.tags.remove(id, cloud.tags.of(id).filter(isMeant));
  return {};
});

import { checkTags } from "../../cloud/tags/tags.ts";
import { action, required } from "../action.ts";
import { readTags } from "./tag-specifications.ts";
import { taggedResources } from "./tagged-resources.ts";

export const createTags = action("CreateTags", { models: ["Resources", "Tags"] }, (request, cloud) => {
  const tags = readTags(required(request.Tags, "tagSet"));
  checkTags(tags);
  for (const id of taggedResources(request, cloud)) cloud.tags.put(id, tags);
  return {};
});

export { createTags } from "./create-tags.ts";
export { deleteTags } from "./delete-tags.ts";
export { describeTags } from "./describe-tags.ts";

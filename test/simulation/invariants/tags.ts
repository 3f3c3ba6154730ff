import type { Invariants } from "../area.ts";
import { listOf } from "../read-xml.ts";

export default {
  invariants: {
    *"an accepted change of tags shows on every resource that it names"({ name, params, status, after }) {
      if (status !== 200 || (name !== "CreateTags" && name !== "DeleteTags")) return;
      for (const id of [params["ResourceId.1"], params["ResourceId.2"]]) {
        const resource = after.volumes.get(id) ?? after.instances.get(id);
        const hasTag = listOf(resource?.tagSet).some(
          ({ key, value }) => key === params["Tag.1.Key"] && value === params["Tag.1.Value"],
        );
        if (resource && hasTag !== (name === "CreateTags")) yield `${id} has ${JSON.stringify(resource.tagSet)}`;
      }
    },
  },
} satisfies Invariants;

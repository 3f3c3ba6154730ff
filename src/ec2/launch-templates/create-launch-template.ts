import { templateTokenMismatch } from "../../cloud/launch-templates/errors.ts";
import { action, required, stopIfDryRun } from "../action.ts";
import { requestedTags } from "../tags/tag-specifications.ts";
import { requestedContent, warningOf } from "./requested-content.ts";
import { templateView } from "./template-view.ts";

export const createLaunchTemplate = action(
  "CreateLaunchTemplate",
  { models: ["LaunchTemplateName", "LaunchTemplateData", "VersionDescription", "TagSpecifications", "ClientToken"] },
  (request, cloud) => {
    stopIfDryRun(request);
    const name = required(request.LaunchTemplateName, "LaunchTemplateName");
    const content = requestedContent(request);
    const { "launch-template": tags } = requestedTags(request.TagSpecifications, "launch-template");
    const template = cloud.clientTokens.once({
      action: "CreateLaunchTemplate",
      token: request.ClientToken,
      parameters: { name, content, tags },
      mismatch: templateTokenMismatch,
      create: () => cloud.launchTemplates.create(name, content, { tags }),
      idOf: ({ id }) => id,
      replay(id) {
        const earlier = cloud.launchTemplates.get(id);
        // AWS replays the call only until the template gains a version.
        if (earlier.versionsMade > 1) throw templateTokenMismatch();
        return earlier;
      },
    });
    return { LaunchTemplate: templateView(template, cloud), Warning: warningOf(content.data) };
  },
);

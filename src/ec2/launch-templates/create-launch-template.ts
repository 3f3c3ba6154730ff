import { templateTokenMismatch } from "../../cloud/launch-templates/errors.ts";
import { action, required, stopIfDryRun } from "../action.ts";
import { requestedTags } from "../tags/tag-specifications.ts";
import { requestedContent } from "./requested-content.ts";
import { templateView } from "./template-view.ts";

export const createLaunchTemplate = action(
  "CreateLaunchTemplate",
  { models: ["LaunchTemplateName", "LaunchTemplateData", "VersionDescription", "TagSpecifications", "ClientToken"] },
  (request, cloud) => {
    const name = required(request.LaunchTemplateName, "LaunchTemplateName");
    const content = requestedContent(request);
    const { "launch-template": tags } = requestedTags(request.TagSpecifications, "launch-template");
    stopIfDryRun(request);
    const template = cloud.clientTokens.once({
      action: "CreateLaunchTemplate",
      token: request.ClientToken,
      parameters: { name, content, tags },
      mismatch: templateTokenMismatch,
      create: () => cloud.launchTemplates.create(name, content, { tags }),
      idOf: ({ id }) => id,
      replay: (id) => cloud.launchTemplates.get(id),
    });
    return { LaunchTemplate: templateView(template, cloud) };
  },
);

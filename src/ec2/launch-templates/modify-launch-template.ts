import { action, stopIfDryRun } from "../action.ts";
import { requestedTemplate } from "./requested-template.ts";
import { templateView } from "./template-view.ts";

export const modifyLaunchTemplate = action(
  "ModifyLaunchTemplate",
  { models: ["LaunchTemplateId", "LaunchTemplateName", "DefaultVersion"], ignores: ["ClientToken"] },
  (request, cloud) => {
    stopIfDryRun(request);
    const template = requestedTemplate(request, cloud);
    const { number } = cloud.launchTemplates.version(template, request.DefaultVersion);
    const changed = cloud.launchTemplates.table.update(template, { defaultVersion: number });
    return { LaunchTemplate: { ...templateView(changed, cloud), Tags: undefined } };
  },
);

import { action, stopIfDryRun } from "../action.ts";
import { requestedTemplate } from "./requested-template.ts";
import { templateView } from "./template-view.ts";

export const deleteLaunchTemplate = action(
  "DeleteLaunchTemplate",
  { models: ["LaunchTemplateId", "LaunchTemplateName"] },
  (request, cloud) => {
    stopIfDryRun(request);
    const template = requestedTemplate(request, cloud);
    const view = templateView(template, cloud);
    cloud.launchTemplates.delete(template);
    return { LaunchTemplate: { ...view, Tags: undefined } };
  },
);

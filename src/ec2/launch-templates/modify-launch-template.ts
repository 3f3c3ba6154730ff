import { AwsError } from "../../cloud/aws-error.ts";
import { modifyTokenMismatch } from "../../cloud/launch-templates/errors.ts";
import { action, stopIfDryRun } from "../action.ts";
import { requestedTemplate } from "./requested-template.ts";
import { templateView } from "./template-view.ts";

export const modifyLaunchTemplate = action(
  "ModifyLaunchTemplate",
  { models: ["LaunchTemplateId", "LaunchTemplateName", "DefaultVersion", "ClientToken"] },
  (request, cloud) => {
    stopIfDryRun(request);
    const template = requestedTemplate(request, cloud);
    const { launchTemplates } = cloud;
    const { DefaultVersion: version } = request;
    if (!version)
      throw new AwsError(
        "MissingParameter",
        `A launch template version must be specified to set the new default version for the template with ID ${template.id}.`,
      );
    const changed = cloud.clientTokens.once({
      action: "ModifyLaunchTemplate",
      token: request.ClientToken,
      parameters: { id: template.id, version },
      mismatch: modifyTokenMismatch,
      create: () =>
        launchTemplates.table.update(template, { defaultVersion: launchTemplates.version(template, version).number }),
      idOf: ({ id }) => id,
      replay: () => template,
    });
    // AWS's answer has no tags, and the epoch for a time.
    return { LaunchTemplate: { ...templateView(changed, cloud), CreateTime: new Date(0), Tags: undefined } };
  },
);

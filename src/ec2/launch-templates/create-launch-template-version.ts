import { versionTokenMismatch } from "../../cloud/launch-templates/errors.ts";
import { action, stopIfDryRun } from "../action.ts";
import { requestedContent, warningOf } from "./requested-content.ts";
import { requestedTemplate } from "./requested-template.ts";
import { versionView } from "./template-view.ts";

export const createLaunchTemplateVersion = action(
  "CreateLaunchTemplateVersion",
  {
    models: [
      "LaunchTemplateId",
      "LaunchTemplateName",
      "LaunchTemplateData",
      "SourceVersion",
      "VersionDescription",
      "ClientToken",
    ],
  },
  (request, cloud) => {
    const { launchTemplates } = cloud;
    const { SourceVersion: source } = request;
    const { description, data } = requestedContent(request);
    stopIfDryRun(request);
    const template = requestedTemplate(request, cloud);
    const version = cloud.clientTokens.once({
      action: "CreateLaunchTemplateVersion",
      token: request.ClientToken,
      parameters: { id: template.id, source, description, data },
      mismatch: versionTokenMismatch,
      create() {
        const inherited = source ? launchTemplates.version(template, source).data : {};
        return launchTemplates.addVersion(template, { description, data: { ...inherited, ...data } });
      },
      idOf: ({ number }) => `${template.id}/${number}`,
      replay: (id) => launchTemplates.version(template, id.split("/")[1]),
    });
    return { LaunchTemplateVersion: versionView(version, cloud), Warning: warningOf(data) };
  },
);

import type {
  DeleteLaunchTemplateVersionsResponseErrorItem as Failure,
  DeleteLaunchTemplateVersionsResponseSuccessItem as Success,
} from "@aws-sdk/client-ec2";
import { invalidValue } from "../../cloud/aws-error.ts";
import { action, required, stopIfDryRun } from "../action.ts";
import { requestedTemplate } from "./requested-template.ts";

const MOST_VERSIONS = 200;

export const deleteLaunchTemplateVersions = action(
  "DeleteLaunchTemplateVersions",
  { models: ["LaunchTemplateId", "LaunchTemplateName", "Versions"] },
  (request, cloud) => {
    const { versions } = cloud.launchTemplates;
    const names = required(request.Versions, "Versions");
    const odd = names.find((name) => !/^(\$Latest|\$Default|0*[1-9]\d{0,14})$/.test(name));
    if (odd !== undefined) throw invalidValue(`Invalid value for version: ${odd}`);
    if (names.length > MOST_VERSIONS) throw invalidValue(`At most ${MOST_VERSIONS} versions can be deleted at once.`);
    stopIfDryRun(request);

    const template = requestedTemplate(request, cloud);
    const { id, name } = template;
    const numbers = new Set(names.map((it) => Number(it) || cloud.launchTemplates.version(template, it).number));
    if (numbers.has(template.defaultVersion)) {
      throw invalidValue(
        "The default version cannot be deleted. Either specify another version as default or delete the launch template.",
      );
    }
    const deleted: Success[] = [];
    const kept: Failure[] = [];
    for (const number of numbers) {
      const item = { LaunchTemplateId: id, LaunchTemplateName: name, VersionNumber: number };
      const version = versions.get(id, number);
      if (!version) {
        const Message = "The launch template version does not exist.";
        kept.push({ ...item, ResponseError: { Code: "launchTemplateVersionDoesNotExist", Message } });
      } else {
        versions.delete(version);
        deleted.push(item);
      }
    }
    return { SuccessfullyDeletedLaunchTemplateVersions: deleted, UnsuccessfullyDeletedLaunchTemplateVersions: kept };
  },
);

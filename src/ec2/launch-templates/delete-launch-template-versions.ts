import type {
  DeleteLaunchTemplateVersionsResponseErrorItem as Failure,
  DeleteLaunchTemplateVersionsResponseSuccessItem as Success,
} from "@aws-sdk/client-ec2";
import { invalidParameter, invalidValue } from "../../cloud/aws-error.ts";
import { action, required, stopIfDryRun } from "../action.ts";
import { requestedTemplate } from "./requested-template.ts";

const MOST_VERSIONS = 200;

export const deleteLaunchTemplateVersions = action(
  "DeleteLaunchTemplateVersions",
  { models: ["LaunchTemplateId", "LaunchTemplateName", "Versions"] },
  (request, cloud) => {
    const { versions } = cloud.launchTemplates;
    const names = required(request.Versions, "Versions");
    const odd = names.find((name) => !/^\d{1,15}$/.test(name));
    if (odd !== undefined) throw invalidParameter("Versions", odd, "Expected a version number.");
    if (names.length > MOST_VERSIONS) throw invalidValue(`At most ${MOST_VERSIONS} versions can be deleted at once.`);
    stopIfDryRun(request);

    const { id, name, defaultVersion } = requestedTemplate(request, cloud);
    const deleted: Success[] = [];
    const kept: Failure[] = [];
    for (const number of new Set(names.map(Number))) {
      const item = { LaunchTemplateId: id, LaunchTemplateName: name, VersionNumber: number };
      const version = versions.get(id, number);
      if (!version) {
        const Message = "The launch template version does not exist.";
        kept.push({ ...item, ResponseError: { Code: "launchTemplateVersionDoesNotExist", Message } });
      } else if (number === defaultVersion) {
        const Message = "The default version cannot be deleted.";
        kept.push({ ...item, ResponseError: { Code: "unexpectedError", Message } });
      } else {
        versions.delete(version);
        deleted.push(item);
      }
    }
    return { SuccessfullyDeletedLaunchTemplateVersions: deleted, UnsuccessfullyDeletedLaunchTemplateVersions: kept };
  },
);

import { AwsError } from "../aws-error.ts";
import type { ResourceKind } from "../resource-kind.ts";

export const launchTemplateKind: ResourceKind = {
  type: "launch-template",
  prefix: "lt",
  malformed: (id) =>
    new AwsError(
      "InvalidLaunchTemplateId.Malformed",
      `The specified launch template ID '${id}' is not valid. Ensure that you specify the full ID in the form lt-xxxxxxxxxxxxxxxxx.`,
    ),
  notFound: ([id]) =>
    new AwsError(
      "InvalidLaunchTemplateId.NotFound",
      `The specified launch template, with template ID ${id}, does not exist.`,
    ),
};

export const templateNameNotFound = (name: string) =>
  new AwsError(
    "InvalidLaunchTemplateName.NotFoundException",
    `The specified launch template, with template name ${name}, does not exist.`,
  );

export const templateNameTaken = () =>
  new AwsError("InvalidLaunchTemplateName.AlreadyExistsException", "Launch template name already in use.");

export const templateNameMalformed = () =>
  new AwsError(
    "InvalidLaunchTemplateName.MalformedException",
    "A launch template name must be between 3 and 128 characters, and may contain letters, numbers, and the following characters: - ( ) . / _.",
  );

export const versionNotFound = (id: string, version: string) =>
  new AwsError(
    "InvalidLaunchTemplateId.VersionNotFound",
    `Could not find the specified version ${version} for the launch template with ID ${id}.`,
  );

/** DescribeLaunchTemplates does not say which. */
export const someTemplateMissing = (by: "Id" | "Name") =>
  new AwsError(
    by === "Id" ? "InvalidLaunchTemplateId.NotFound" : "InvalidLaunchTemplateName.NotFoundException",
    "At least one of the launch templates specified in the request does not exist.",
  );

export const templateIdsMalformed = (id: string) =>
  new AwsError("InvalidLaunchTemplateId.Malformed", `The following launch template ids are malformed: ${id}`);

export const templateTokenMismatch = () =>
  new AwsError("IdempotentParameterMismatch", "Client token already used before.");

export const versionTokenMismatch = () =>
  new AwsError("IdempotentParameterMismatch", "Client token already used before");

export const modifyTokenMismatch = () =>
  new AwsError("IdempotentParameterMismatch", "The specified client token has already been used before.");

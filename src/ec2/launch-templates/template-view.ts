import type {
  LaunchTemplateVersion,
  ResponseLaunchTemplateData,
  LaunchTemplate as SdkTemplate,
} from "@aws-sdk/client-ec2";
import type { Cloud } from "../../cloud/cloud.ts";
import type { LaunchTemplate, TemplateVersion } from "../../cloud/launch-templates/launch-templates.ts";
import { describeTagsOf } from "../tags/tag-view.ts";
import { wholeSecond } from "../timestamps.ts";

const shared = ({ id, name }: LaunchTemplate, cloud: Cloud) => ({
  LaunchTemplateId: id,
  LaunchTemplateName: name,
  CreatedBy: `arn:aws:iam::${cloud.accountId}:root`,
  Operator: { Managed: false },
});

export const templateView = (template: LaunchTemplate, cloud: Cloud): SdkTemplate => ({
  ...shared(template, cloud),
  CreateTime: wholeSecond(template.createTime),
  DefaultVersionNumber: template.defaultVersion,
  LatestVersionNumber: cloud.launchTemplates.version(template, "$Latest").number,
  Tags: describeTagsOf(cloud, template.id),
});

export function versionView(version: TemplateVersion, cloud: Cloud): LaunchTemplateVersion {
  const template = cloud.launchTemplates.known(version.templateId);
  return {
    ...shared(template, cloud),
    VersionNumber: version.number,
    VersionDescription: version.description,
    CreateTime: wholeSecond(version.createTime),
    DefaultVersion: version.number === template.defaultVersion,
    LaunchTemplateData: dataView(version),
  };
}

/** The data's one timestamp is stored as text. */
const dataView = ({ data }: TemplateVersion): ResponseLaunchTemplateData =>
  JSON.parse(JSON.stringify(data), (key, value) => (key === "ValidUntil" ? new Date(value) : value));

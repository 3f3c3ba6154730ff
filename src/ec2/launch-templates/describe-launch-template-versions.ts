import type { DescribeLaunchTemplateVersionsRequest, LaunchTemplateVersion } from "@aws-sdk/client-ec2";
import { invalidCombination, invalidParameter } from "../../cloud/aws-error.ts";
import type { Cloud } from "../../cloud/cloud.ts";
import type { TemplateVersion } from "../../cloud/launch-templates/launch-templates.ts";
import { action, stopIfDryRun } from "../action.ts";
import type { Filters } from "../listing/filters.ts";
import { listNames } from "../listing/list.ts";
import { templatePaging } from "./paging.ts";
import { requestedTemplate } from "./requested-template.ts";
import { versionView } from "./template-view.ts";

const filters: Filters<LaunchTemplateVersion> = {
  "create-time": (it) => it.CreateTime,
  "ebs-optimized": (it) => it.LaunchTemplateData?.EbsOptimized,
  "host-resource-group-arn": (it) => it.LaunchTemplateData?.Placement?.HostResourceGroupArn,
  "http-endpoint": (it) => it.LaunchTemplateData?.MetadataOptions?.HttpEndpoint,
  "http-protocol-ipv6": (it) => it.LaunchTemplateData?.MetadataOptions?.HttpProtocolIpv6,
  "http-tokens": (it) => it.LaunchTemplateData?.MetadataOptions?.HttpTokens,
  "iam-instance-profile": (it) => it.LaunchTemplateData?.IamInstanceProfile?.Arn,
  "image-id": (it) => it.LaunchTemplateData?.ImageId,
  "instance-type": (it) => it.LaunchTemplateData?.InstanceType,
  "is-default-version": (it) => it.DefaultVersion,
  "kernel-id": (it) => it.LaunchTemplateData?.KernelId,
  "license-configuration-arn": (it) =>
    it.LaunchTemplateData?.LicenseSpecifications?.map((each) => each.LicenseConfigurationArn),
  "network-card-index": (it) => it.LaunchTemplateData?.NetworkInterfaces?.map((each) => each.NetworkCardIndex),
  "ram-disk-id": (it) => it.LaunchTemplateData?.RamDiskId,
};

export const describeLaunchTemplateVersions = action(
  "DescribeLaunchTemplateVersions",
  {
    models: [
      "LaunchTemplateId",
      "LaunchTemplateName",
      "Versions",
      "MinVersion",
      "MaxVersion",
      "Filters",
      "MaxResults",
      "NextToken",
    ],
    ignores: ["IncludeManagedResources"],
    filters: Object.keys(filters),
  },
  (request, cloud) => {
    stopIfDryRun(request);
    if (request.Versions?.length && request.MinVersion)
      throw invalidCombination("Minimum version filter is not applicable when given a list of versions.");
    const [min, max] = [bound("MinVersion", request) ?? 0, bound("MaxVersion", request) ?? Infinity];
    const versions = requestedVersions(request, cloud).filter(({ number }) => number >= min && number <= max);
    // A version that is named twice is listed twice.
    const byKey = new Map(
      versions.map((version, i) => [`${newestFirst(version)}/${request.Versions?.length ? i : ""}`, version]),
    );
    const describe = (key: string) => versionView(byKey.get(key) as TemplateVersion, cloud);
    const listing = { filters, paging: templatePaging("Versions"), describe };
    const { items, NextToken } = listNames(cloud, [...byKey.keys()].sort(), listing, request);
    return { LaunchTemplateVersions: items, NextToken };
  },
);

const newestFirst = ({ templateId, number }: TemplateVersion) => `${templateId}/${Number.MAX_SAFE_INTEGER - number}`;

function bound(name: "MinVersion" | "MaxVersion", { [name]: text }: DescribeLaunchTemplateVersionsRequest) {
  if (text && !/^\d+$/.test(text)) throw invalidParameter(name, text, "Expected a version number.");
  return text ? Number(text) : undefined;
}

/** `$Latest` and `$Default` without a template stand for those of every template. */
function requestedVersions(request: DescribeLaunchTemplateVersionsRequest, cloud: Cloud): TemplateVersion[] {
  const { launchTemplates } = cloud;
  const { Versions: names = [], LaunchTemplateId, LaunchTemplateName } = request;
  const ofAll = !LaunchTemplateId && !LaunchTemplateName && names.length > 0 && names.every((it) => it.startsWith("$"));
  return (ofAll ? launchTemplates.inRegion() : [requestedTemplate(request, cloud)]).flatMap((template) =>
    names.length > 0
      ? names.map((name) => launchTemplates.version(template, name))
      : launchTemplates.versionsOf(template),
  );
}

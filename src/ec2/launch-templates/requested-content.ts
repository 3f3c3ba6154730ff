import type { CreateLaunchTemplateVersionRequest } from "@aws-sdk/client-ec2";
import { invalidValue } from "../../cloud/aws-error.ts";
import { required } from "../action.ts";
import { userData } from "../instances/launch/attributes.ts";
import { requestedTags } from "../tags/tag-specifications.ts";

const LONGEST_DESCRIPTION = 255;

/** What a new version holds. The resources that it names are looked for only at a launch. */
export function requestedContent(request: CreateLaunchTemplateVersionRequest) {
  const { VersionDescription: description, SourceVersion } = request;
  const data = required(request.LaunchTemplateData ?? (SourceVersion ? {} : undefined), "LaunchTemplateData");
  if ((description?.length ?? 0) > LONGEST_DESCRIPTION) {
    throw invalidValue(`The version description is limited to ${LONGEST_DESCRIPTION} characters.`);
  }
  userData(data.UserData);
  requestedTags(data.TagSpecifications, "instance", "volume", "network-interface", "spot-instances-request");
  return { description: description || undefined, data };
}

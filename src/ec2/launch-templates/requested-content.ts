import type {
  CreateLaunchTemplateVersionRequest,
  RequestLaunchTemplateData,
  ValidationWarning,
} from "@aws-sdk/client-ec2";
import { AwsError, invalidValue } from "../../cloud/aws-error.ts";
import { findInstanceType } from "../../cloud/catalogue/instance-types.ts";
import { userData } from "../instances/launch/attributes.ts";
import { requestedTags } from "../tags/tag-specifications.ts";

const LONGEST_DESCRIPTION = 255;

/** What a new version holds. The resources that it names are looked for only at a launch. */
export function requestedContent(request: CreateLaunchTemplateVersionRequest) {
  const { VersionDescription: description, SourceVersion } = request;
  const data = request.LaunchTemplateData ?? (SourceVersion ? {} : undefined);
  if (!data)
    throw new AwsError(
      "MissingParameter",
      "No launch template data was provided. Launch template data is required to create a launch template.",
    );
  if (data.ImageId && !/^(ami-|resolve:ssm:)/.test(data.ImageId)) {
    throw new AwsError(
      "InvalidAMIID.Malformed",
      `The image ID '${data.ImageId}' is not valid. The expected format is ami-xxxxxxxx or ami-xxxxxxxxxxxxxxxxx.`,
    );
  }
  if ((description?.length ?? 0) > LONGEST_DESCRIPTION) {
    throw invalidValue(`The version description is limited to ${LONGEST_DESCRIPTION} characters.`);
  }
  userData(data.UserData);
  requestedTags(data.TagSpecifications, "instance", "volume", "network-interface", "spot-instances-request");
  return { description: description || undefined, data };
}

export function warningOf({ InstanceType: type }: RequestLaunchTemplateData): ValidationWarning | undefined {
  if (!type || findInstanceType(type)) return undefined;
  return {
    Errors: [{ Code: "InvalidInstanceType", Message: `The following supplied instance types do not exist: [${type}]` }],
  };
}

import { AwsError } from "../aws-error.ts";
import type { Cloud } from "../cloud.ts";

export interface Encryption {
  encrypted: boolean;
  kmsKeyId?: string;
}

/** The encryption that a request asks for in the present region, with the key as an ARN. */
export function grantEncryption(cloud: Cloud, encrypted: boolean | undefined, key: string | undefined): Encryption {
  if (key && !encrypted) {
    throw new AwsError(
      "InvalidParameterDependency",
      "The parameter [KmsKeyId] requires the parameter Encrypted to be set.",
    );
  }
  return encrypted ? { encrypted, kmsKeyId: keyArn(cloud, key) } : { encrypted: false };
}

function keyArn(cloud: Cloud, key: string | undefined): string {
  if (key?.startsWith("arn:")) return key;
  const region = cloud.region.name;
  const id = !key || key === "alias/aws/ebs" ? cloud.random.uuidAt(`defaultKey/${region}`, 0) : key;
  return `arn:aws:kms:${region}:${cloud.accountId}:${id.startsWith("alias/") ? id : `key/${id}`}`;
}

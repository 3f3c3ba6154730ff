import { AwsError } from "../aws-error.ts";
import type { Cloud } from "../cloud.ts";

export interface Encryption {
  encrypted: boolean;
  kmsKeyId?: string;
}

/** The encryption that a request asks for in the present region, or inherits from a source, with the key as an ARN. */
export function grantEncryption(
  cloud: Cloud,
  encrypted: boolean | undefined,
  key: string | undefined,
  source?: Encryption,
): Encryption {
  if (key && !encrypted) {
    throw new AwsError(
      "InvalidParameterDependency",
      "The parameter [KmsKeyId] requires the parameter Encrypted to be set.",
    );
  }
  if (!encrypted && !source?.encrypted) return { encrypted: false };
  return { encrypted: true, kmsKeyId: keyArn(cloud, key || source?.kmsKeyId) };
}

/** Whether the setting `kmsKeys` leaves out the key that this encryption needs. */
export function lacksKey(cloud: Cloud, { kmsKeyId }: Encryption): boolean {
  const { kmsKeys } = cloud.settings.get();
  if (kmsKeyId === undefined || kmsKeys === "any") return false;
  return ![DEFAULT_KEY, ...kmsKeys].some((key) => keyArn(cloud, key) === kmsKeyId);
}

const DEFAULT_KEY = "alias/aws/ebs";

function keyArn(cloud: Cloud, key = DEFAULT_KEY): string {
  const region = cloud.region.name;
  const prefix = `arn:aws:kms:${region}:${cloud.accountId}:`;
  if (key === DEFAULT_KEY || key === prefix + DEFAULT_KEY) {
    return `${prefix}key/${cloud.random.uuidAt(`defaultKey/${region}`, 0)}`;
  }
  if (key.startsWith("arn:")) return key;
  return prefix + (key.startsWith("alias/") ? key : `key/${key}`);
}

import { AwsError, invalidValue } from "../aws-error.ts";
import type { Cloud } from "../cloud.ts";

export interface Encryption {
  encrypted: boolean;
  kmsKeyId?: string;
}

/** The encryption that a request asks for, inherits from a source or gets by default, with the key as an ARN. */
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
  const defaults = cloud.ebsDefaults.get();
  if (!encrypted && !source?.encrypted && !defaults.encrypts) return { encrypted: false };
  return { encrypted: true, kmsKeyId: keyArn(cloud, key || source?.kmsKeyId || defaults.kmsKeyId) };
}

/** Whether the setting `kmsKeys` leaves out the key that this encryption needs. */
export function lacksKey(cloud: Cloud, { kmsKeyId }: Encryption): boolean {
  const { kmsKeys } = cloud.settings.get();
  if (kmsKeyId === undefined || kmsKeys === "any") return false;
  return ![MANAGED_KEY, ...kmsKeys].some((key) => keyArn(cloud, key) === kmsKeyId);
}

/** The ARN of a key, for the calls that look for it before they answer. */
export function existingKey(cloud: Cloud, key: string): string {
  const kmsKeyId = keyArn(cloud, key);
  if (lacksKey(cloud, { encrypted: true, kmsKeyId })) throw invalidValue(`The specified keyId ${key} is invalid`);
  return kmsKeyId;
}

export const MANAGED_KEY = "alias/aws/ebs";

export function keyArn(cloud: Cloud, key = MANAGED_KEY): string {
  const region = cloud.region.name;
  const prefix = `arn:aws:kms:${region}:${cloud.accountId}:`;
  if (key === MANAGED_KEY || key === prefix + MANAGED_KEY) {
    return `${prefix}key/${cloud.random.uuidAt(`defaultKey/${region}`, 0)}`;
  }
  if (key.startsWith("arn:")) return key;
  return prefix + (key.startsWith("alias/") ? key : `key/${key}`);
}

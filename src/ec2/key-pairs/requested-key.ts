import type { CreateKeyPairRequest } from "@aws-sdk/client-ec2";
import { invalidValue } from "../../cloud/aws-error.ts";
import { required } from "../action.ts";
import { requestedTags } from "../tags/tag-specifications.ts";

const LONGEST_NAME = 255;

export function requestedKey(request: CreateKeyPairRequest) {
  const name = required(request.KeyName, "KeyName");
  const invalid = (why: string) => invalidValue(`Value for parameter KeyName is invalid. ${why}`);
  if (name.length > LONGEST_NAME) throw invalid(`Length exceeds maximum of ${LONGEST_NAME}.`);
  if (/\P{ASCII}/u.test(name)) throw invalid("Character sets beyond ASCII are not supported.");
  if (name !== name.trim()) throw invalidValue(`Invalid value '${name}' for keyName. It should be trimmed`);
  // AWS swaps the name and the value here.
  if (/[^ -~]/.test(name)) throw invalidValue(`Value for parameter ${name} is invalid. KeyName`);
  return { name, tags: requestedTags(request.TagSpecifications, "key-pair")["key-pair"] };
}

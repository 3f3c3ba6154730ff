import type { CreateKeyPairRequest } from "@aws-sdk/client-ec2";
import { invalidParameter } from "../../cloud/aws-error.ts";
import { required } from "../action.ts";
import { requestedTags } from "../tags/tag-specifications.ts";

export function requestedKey(request: CreateKeyPairRequest) {
  const name = required(request.KeyName, "KeyName");
  if (!/^[ -~]{1,255}$/.test(name)) throw invalidParameter("KeyName", name, "Expected up to 255 ASCII characters.");
  return { name, tags: requestedTags(request.TagSpecifications, "key-pair")["key-pair"] };
}

import { invalidValue, NotModelled } from "../../cloud/aws-error.ts";
import { generateKey } from "../../cloud/key-pairs/generate-key.ts";
import { action, stopIfDryRun } from "../action.ts";
import { describeTagsOf } from "../tags/tag-view.ts";
import { requestedKey } from "./requested-key.ts";

const notOneOf = (name: string, value: string, values: string) =>
  invalidValue(
    `1 validation error detected: Value '${value}' at '${name}' failed to satisfy constraint: Member must satisfy enum value set: [${values}]`,
  );

export const createKeyPair = action(
  "CreateKeyPair",
  { models: ["KeyName", "KeyType", "KeyFormat", "TagSpecifications"] },
  (request, cloud) => {
    stopIfDryRun(request);
    const { KeyType: type = "rsa", KeyFormat: format = "pem" } = request;
    const { name, tags } = requestedKey(request);
    if (type !== "rsa" && type !== "ed25519") throw notOneOf("keyType", type, "rsa, ed25519");
    if (format !== "pem" && format !== "ppk") throw notOneOf("keyFormat", format, "ppk, pem");
    if (format !== "pem") throw new NotModelled(`the key format ${format}`);
    const { privateKey, ...key } = generateKey(type, (digits) =>
      cloud.random.hex(`keyMaterial/${cloud.accountId}`, digits),
    );
    const { id } = cloud.keyPairs.create(name, key, { tags });
    return {
      KeyPairId: id,
      KeyName: name,
      KeyFingerprint: key.fingerprint,
      KeyMaterial: privateKey,
      Tags: describeTagsOf(cloud, id),
    };
  },
);

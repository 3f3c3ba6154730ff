import { invalidValue } from "../../cloud/aws-error.ts";
import { readPublicKey } from "../../cloud/key-pairs/ssh-format.ts";
import { action, required, stopIfDryRun } from "../action.ts";
import { describeTagsOf } from "../tags/tag-view.ts";
import { requestedKey } from "./requested-key.ts";

const LONGEST_MATERIAL = 2048;

export const importKeyPair = action(
  "ImportKeyPair",
  { models: ["KeyName", "PublicKeyMaterial", "TagSpecifications"] },
  (request, cloud) => {
    const { name, tags } = requestedKey(request);
    const material = required(request.PublicKeyMaterial, "PublicKeyMaterial");
    stopIfDryRun(request);
    if (material.length > LONGEST_MATERIAL) {
      throw invalidValue(
        `Value for parameter PublicKeyMaterial is invalid. Length exceeds maximum of ${LONGEST_MATERIAL}.`,
      );
    }
    const { id, fingerprint } = cloud.keyPairs.create(name, readPublicKey(Buffer.from(material).toString()), { tags });
    return { KeyPairId: id, KeyName: name, KeyFingerprint: fingerprint, Tags: describeTagsOf(cloud, id) };
  },
);

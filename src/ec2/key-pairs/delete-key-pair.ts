import { keyPairKind } from "../../cloud/key-pairs/key-pairs.ts";
import { action, required, stopIfDryRun, wellFormed } from "../action.ts";

export const deleteKeyPair = action("DeleteKeyPair", { models: ["KeyName", "KeyPairId"] }, (request, { keyPairs }) => {
  stopIfDryRun(request);
  const { KeyPairId: id, KeyName: name } = request;
  const pair = id ? keyPairs.find(wellFormed(keyPairKind, id)) : keyPairs.withName(required(name, "KeyName"));
  // AWS reports success for a key pair that does not exist.
  if (pair) keyPairs.delete(pair);
  return { Return: true, KeyPairId: pair?.id };
});

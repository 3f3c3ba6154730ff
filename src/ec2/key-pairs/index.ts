export { createKeyPair } from "./create-key-pair.ts";
export { deleteKeyPair } from "./delete-key-pair.ts";
export { describeKeyPairs } from "./describe-key-pairs.ts";
export { importKeyPair } from "./import-key-pair.ts";

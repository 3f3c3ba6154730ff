import { AwsError, invalidValue } from "../aws-error.ts";
import type { Cloud } from "../cloud.ts";
import { Collection, type Identity } from "../collection.ts";
import type { ResourceKind } from "../resource-kind.ts";

export interface PublicKey {
  type: "rsa" | "ed25519";
  fingerprint: string;
  /** In OpenSSH's form, without a comment. */
  publicKey: string;
}

export interface KeyPair extends PublicKey {
  id: string;
  region: string;
  name: string;
  createTime: number;
}

const notFound = (name = "") => new AwsError("InvalidKeyPair.NotFound", `The key pair '${name}' does not exist`);

export const keyPairKind: ResourceKind = {
  type: "key-pair",
  prefix: "key",
  digits: /^[0-9a-f]{17}$/,
  malformed: (id) => invalidValue(`Invalid value '${id}' for keyPairId.`),
  notFound: ([id]) => notFound(id),
};

export class KeyPairs extends Collection<KeyPair> {
  constructor(cloud: Cloud) {
    super(cloud, keyPairKind, "key_pairs");
  }

  withName(name: string): KeyPair | undefined {
    return this.table.where("region = ? AND name = ?").get(this.cloud.region.name, name);
  }

  named(name: string): KeyPair {
    const pair = this.withName(name);
    if (!pair || !this.cloud.sees(pair)) throw notFound(name);
    return pair;
  }

  create(name: string, key: PublicKey, identity?: Identity): KeyPair {
    if (this.withName(name)) throw new AwsError("InvalidKeyPair.Duplicate", "The keypair already exists");
    return this.add({ ...key, name, region: this.cloud.region.name, createTime: this.cloud.now }, identity);
  }

  delete(pair: KeyPair): void {
    this.remove(pair);
  }
}

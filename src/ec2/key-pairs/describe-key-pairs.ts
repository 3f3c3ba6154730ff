import type { KeyPairInfo } from "@aws-sdk/client-ec2";
import { invalidCombination, invalidValue } from "../../cloud/aws-error.ts";
import { type KeyPair, keyPairKind } from "../../cloud/key-pairs/key-pairs.ts";
import { action, allWellFormed, stopIfDryRun } from "../action.ts";
import { column, tagFilters } from "../listing/filters.ts";
import { type Listing, list } from "../listing/list.ts";
import { classicPaging } from "../listing/paging.ts";
import { describeTagsOf } from "../tags/tag-view.ts";

const listing: Listing<KeyPair, KeyPairInfo> = {
  filters: {
    ...tagFilters,
    fingerprint: column("fingerprint"),
    "key-name": column("name"),
    "key-pair-id": column("id"),
  },
  paging: classicPaging("keySet"),
  describe: (pair, cloud) => ({
    KeyPairId: pair.id,
    KeyName: pair.name,
    KeyType: pair.type,
    KeyFingerprint: pair.fingerprint,
    PublicKey: `${pair.publicKey} ${pair.name}\n`,
    CreateTime: new Date(pair.createTime),
    Tags: describeTagsOf(cloud, pair.id) ?? [],
  }),
};

export const describeKeyPairs = action(
  "DescribeKeyPairs",
  { models: ["KeyNames", "KeyPairIds", "IncludePublicKey", "Filters"], filters: Object.keys(listing.filters) },
  (request, cloud) => {
    stopIfDryRun(request);
    if (request.KeyNames?.length && request.KeyPairIds?.length) {
      throw invalidCombination("The parameter 'keyPairId' may not be used in combination with 'keyName'");
    }
    if (request.KeyNames?.includes("")) throw invalidValue("Invalid value '' for keyPairNames. It should not be blank");
    const named = request.KeyNames?.map((name) => cloud.keyPairs.named(name).id) ?? [];
    const { items } = list(cloud, cloud.keyPairs, listing, request, [
      ...allWellFormed(keyPairKind, request.KeyPairIds),
      ...named,
    ]);
    return { KeyPairs: request.IncludePublicKey ? items : items.map((it) => ({ ...it, PublicKey: undefined })) };
  },
);

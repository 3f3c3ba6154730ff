import type { NetworkAclEntry, NetworkAcl as SdkAcl } from "@aws-sdk/client-ec2";
import { ANYWHERE } from "../../cloud/networks/cidr.ts";
import type { NetworkAcl } from "../../cloud/networks/network-acls.ts";
import { describeAction } from "../listing/describe-action.ts";
import { column, tagFilters } from "../listing/filters.ts";
import type { Listing } from "../listing/list.ts";
import { networkPaging } from "../listing/paging.ts";
import { describeTagsOf } from "../tags/tag-view.ts";

const ENTRIES = [true, false].flatMap((Egress): NetworkAclEntry[] => [
  { RuleNumber: 100, Protocol: "-1", RuleAction: "allow", Egress, CidrBlock: ANYWHERE },
  { RuleNumber: 32_767, Protocol: "-1", RuleAction: "deny", Egress, CidrBlock: ANYWHERE },
]);

const listing: Listing<NetworkAcl, SdkAcl> = {
  filters: {
    ...tagFilters,
    "association.association-id": (it) => it.Associations?.map((each) => each.NetworkAclAssociationId),
    "association.network-acl-id": (it) => it.Associations?.map((each) => each.NetworkAclId),
    "association.subnet-id": (it) => it.Associations?.map((each) => each.SubnetId),
    default: (it) => it.IsDefault,
    "entry.cidr": (it) => it.Entries?.map((entry) => entry.CidrBlock),
    "entry.egress": (it) => it.Entries?.map((entry) => entry.Egress),
    "entry.protocol": (it) => it.Entries?.map((entry) => entry.Protocol),
    "entry.rule-action": (it) => it.Entries?.map((entry) => entry.RuleAction),
    "entry.rule-number": (it) => it.Entries?.map((entry) => entry.RuleNumber),
    "network-acl-id": column("id"),
    "owner-id": (it) => it.OwnerId,
    "vpc-id": column("vpcId"),
  },
  paging: networkPaging("NetworkAclIds"),
  describe: ({ id, vpcId }, cloud) => ({
    NetworkAclId: id,
    VpcId: vpcId,
    OwnerId: cloud.accountId,
    IsDefault: true,
    Entries: ENTRIES,
    Associations: cloud.subnets.ofVpc(vpcId).map((subnet) => ({
      NetworkAclAssociationId: subnet.id.replace("subnet-", "aclassoc-"),
      NetworkAclId: id,
      SubnetId: subnet.id,
    })),
    Tags: describeTagsOf(cloud, id) ?? [],
  }),
};

export const describeNetworkAcls = describeAction("DescribeNetworkAcls", {
  ids: "NetworkAclIds",
  items: "NetworkAcls",
  from: (cloud) => cloud.networkAcls,
  listing,
});

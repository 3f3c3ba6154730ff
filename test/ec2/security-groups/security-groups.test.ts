import { expect } from "vitest";
import { refusal } from "../../support/fixtures.ts";
import { test as base, codeOf, where } from "../networks/network.ts";

const test = base.extend({
  GroupId: async ({ ec2, VpcId }, use) =>
    use((await ec2.createSecurityGroup({ VpcId, GroupName: "web", Description: "web" })).GroupId),
});

const SSH = { IpProtocol: "tcp", FromPort: 22, ToPort: 22, IpRanges: [{ CidrIp: "10.1.2.3/16" }] };
const groupOf = async (ec2, id) => (await ec2.describeSecurityGroups({ GroupIds: [id] })).SecurityGroups[0];

test("Terraform's revocation of a new group's egress finds the IPv4 rule alone", async ({ ec2, GroupId }) => {
  const revoke = (peer) =>
    ec2.revokeSecurityGroupEgress({ GroupId, IpPermissions: [{ IpProtocol: "-1", FromPort: 0, ToPort: 0, ...peer }] });
  await revoke({ IpRanges: [{ CidrIp: "0.0.0.0/0" }] });
  expect(await codeOf(revoke({ Ipv6Ranges: [{ CidrIpv6: "::/0" }] }))).toBe("InvalidPermission.NotFound");
  expect((await groupOf(ec2, GroupId)).IpPermissionsEgress).toEqual([]);
});

test("rules for the same traffic share an entry, in AWS's spelling, and filters find them", async ({
  ec2,
  GroupId,
}) => {
  const peers = {
    Ipv6Ranges: [{ CidrIpv6: "2001:DB8:0:1ff::1/56", Description: "office" }],
    UserIdGroupPairs: [{ GroupName: "web" }],
  };
  await ec2.authorizeSecurityGroupIngress({ GroupId, IpPermissions: [{ ...SSH, ...peers, IpProtocol: "6" }] });
  expect((await groupOf(ec2, GroupId)).IpPermissions).toMatchObject([
    {
      ...SSH,
      IpRanges: [{ CidrIp: "10.1.0.0/16" }],
      Ipv6Ranges: [{ CidrIpv6: "2001:db8:0:100::/56", Description: "office" }],
      UserIdGroupPairs: [{ GroupId }],
    },
  ]);
  const count = async (filters) => (await ec2.describeSecurityGroups(where(filters))).SecurityGroups.length;
  for (const [name, value] of Object.entries({
    cidr: "10.1.*",
    "from-port": "22",
    "group-id": GroupId,
    "group-name": "web",
    protocol: "tcp",
  })) {
    expect(
      [await count({ [`ip-permission.${name}`]: value }), await count({ [`egress.ip-permission.${name}`]: value })],
      name,
    ).toEqual([1, 0]);
  }
});

test("a duplicate fails the whole request", async ({ ec2, GroupId }) => {
  await ec2.authorizeSecurityGroupIngress({
    GroupId,
    IpProtocol: "tcp",
    FromPort: 22,
    ToPort: 22,
    CidrIp: "10.1.0.0/16",
  });
  expect(
    await refusal(ec2.authorizeSecurityGroupIngress({ GroupId, IpPermissions: [{ ...SSH, ToPort: 23 }, SSH] })),
  ).toMatchObject({
    code: "InvalidPermission.Duplicate",
    message: 'the specified rule "peer: 10.1.0.0/16, TCP, from port: 22, to port: 22, ALLOW" already exists',
  });
  expect((await groupOf(ec2, GroupId)).IpPermissions).toHaveLength(1);
});

test.for([
  { IpProtocol: "ssh" },
  { ToPort: 21 },
  { ToPort: 65_536 },
  { FromPort: undefined },
  { IpRanges: [{ CidrIp: "::/0" }] },
  { IpRanges: [{ CidrIp: "0.0.0.0/0", Description: "<b>" }] },
])("a rule with %j is refused", async (change, { ec2, GroupId }) => {
  expect(await codeOf(ec2.authorizeSecurityGroupEgress({ GroupId, IpPermissions: [{ ...SSH, ...change }] }))).toBe(
    "InvalidParameterValue",
  );
});

test("a rule is modified, described anew and revoked by its id", async ({ ec2, GroupId }) => {
  const [{ SecurityGroupRuleId }] = (await ec2.authorizeSecurityGroupIngress({ GroupId, IpPermissions: [SSH] }))
    .SecurityGroupRules;
  const SecurityGroupRuleIds = [SecurityGroupRuleId];
  const SecurityGroupRule = { IpProtocol: "udp", FromPort: 53, ToPort: 53, CidrIpv4: "10.2.0.0/16" };
  await ec2.modifySecurityGroupRules({ GroupId, SecurityGroupRules: [{ SecurityGroupRuleId, SecurityGroupRule }] });
  await ec2.updateSecurityGroupRuleDescriptionsIngress({
    GroupId,
    SecurityGroupRuleDescriptions: [{ SecurityGroupRuleId, Description: "dns" }],
  });
  expect((await ec2.describeSecurityGroupRules({ SecurityGroupRuleIds })).SecurityGroupRules).toMatchObject([
    { ...SecurityGroupRule, Description: "dns" },
  ]);

  expect(await codeOf(ec2.revokeSecurityGroupEgress({ GroupId, SecurityGroupRuleIds }))).toBe(
    "InvalidSecurityGroupRuleId.NotFound",
  );
  await ec2.revokeSecurityGroupIngress({ GroupId, SecurityGroupRuleIds });
  expect((await groupOf(ec2, GroupId)).IpPermissions).toEqual([]);
});

test("a group stays while another group's rule names it", async ({ ec2, VpcId, GroupId }) => {
  const create = (GroupName) => ec2.createSecurityGroup({ VpcId, GroupName, Description: "d" });
  expect(await codeOf(create("WEB"))).toBe("InvalidGroup.Duplicate");
  const db = (await create("db")).GroupId;
  await ec2.authorizeSecurityGroupIngress({
    GroupId: db,
    IpPermissions: [{ IpProtocol: "-1", UserIdGroupPairs: [{ GroupId }, { GroupId: db }] }],
  });
  expect(await codeOf(ec2.deleteSecurityGroup({ GroupId }))).toBe("DependencyViolation");
  for (const id of [db, GroupId]) await ec2.deleteSecurityGroup({ GroupId: id });
  expect(await codeOf(groupOf(ec2, GroupId))).toBe("InvalidGroup.NotFound");
});

test("the default VPC's group goes by name, cannot be deleted, and lists the rules that it lacks", async ({ ec2 }) => {
  const GroupName = "default";
  expect(await codeOf(ec2.deleteSecurityGroup({ GroupName }))).toBe("CannotDelete");
  expect(
    (await ec2.revokeSecurityGroupIngress({ GroupName, IpPermissions: [SSH] })).UnknownIpPermissions,
  ).toMatchObject([{ FromPort: 22 }]);
});

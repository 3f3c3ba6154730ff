ALTER TABLE vpcs ADD COLUMN enableDnsSupport BOOLEAN NOT NULL DEFAULT 1;
ALTER TABLE vpcs ADD COLUMN enableDnsHostnames BOOLEAN NOT NULL DEFAULT 0;
ALTER TABLE vpcs ADD COLUMN enableNetworkAddressUsageMetrics BOOLEAN NOT NULL DEFAULT 0;

ALTER TABLE subnets ADD COLUMN routeTableId TEXT REFERENCES route_tables;
ALTER TABLE subnets ADD COLUMN routeAssociationId TEXT;

CREATE TABLE security_group_rules (
  id TEXT PRIMARY KEY REFERENCES resources,
  region TEXT NOT NULL,
  groupId TEXT NOT NULL REFERENCES security_groups,
  isEgress BOOLEAN NOT NULL,
  protocol TEXT NOT NULL,
  fromPort INTEGER NOT NULL,
  toPort INTEGER NOT NULL,
  peerKind TEXT NOT NULL,
  peer TEXT NOT NULL,
  description TEXT
);
CREATE INDEX security_group_rules_group ON security_group_rules (groupId);

CREATE TABLE network_acls (
  id TEXT PRIMARY KEY REFERENCES resources,
  region TEXT NOT NULL,
  vpcId TEXT NOT NULL REFERENCES vpcs
) WITHOUT ROWID;

CREATE TABLE internet_gateways (
  id TEXT PRIMARY KEY REFERENCES resources,
  region TEXT NOT NULL,
  vpcId TEXT REFERENCES vpcs
) WITHOUT ROWID;

-- The VPCs of an older database get what a new one comes with, under the digits of the VPC's or the group's id.
UPDATE vpcs SET enableDnsHostnames = isDefault;

INSERT INTO resources
SELECT prefix || substr(id, 4), kind, region, NULL, seeded, createdAt
FROM resources, (SELECT 'acl' AS prefix, 'network-acl' AS kind UNION SELECT 'igw', 'internet-gateway')
WHERE id IN (SELECT id FROM vpcs WHERE prefix = 'acl' OR isDefault);
INSERT INTO network_acls SELECT 'acl' || substr(id, 4), region, id FROM vpcs;
INSERT INTO internet_gateways SELECT 'igw' || substr(id, 4), region, id FROM vpcs WHERE isDefault;
INSERT OR IGNORE INTO routes
SELECT route_tables.id, '0.0.0.0/0', internet_gateways.id FROM route_tables JOIN internet_gateways USING (vpcId);

INSERT INTO resources
SELECT 'sgr' || substr(id, instr(id, '-')), 'security-group-rule', region, NULL, seeded, createdAt
FROM resources WHERE type IN ('vpc', 'security-group');
INSERT INTO security_group_rules
SELECT 'sgr' || substr(id, 3), region, id, 0, '-1', -1, -1, 'group', id, NULL FROM security_groups
UNION ALL
SELECT 'sgr' || substr(vpcId, 4), region, id, 1, '-1', -1, -1, 'ipv4', '0.0.0.0/0', NULL FROM security_groups;

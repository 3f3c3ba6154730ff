-- Times are milliseconds since the epoch on the account's clock.
-- The store decodes columns declared BOOLEAN and JSON_TEXT.
-- Tables of the model have no cascades: every change to them must pass through the change log.

CREATE TABLE cells (name TEXT PRIMARY KEY, value JSON_TEXT NOT NULL) WITHOUT ROWID;

CREATE TABLE streams (name TEXT PRIMARY KEY, draws INTEGER NOT NULL) WITHOUT ROWID;

CREATE TABLE changes (
  seq INTEGER PRIMARY KEY,
  at INTEGER NOT NULL,
  causeKind TEXT NOT NULL,
  causeName TEXT NOT NULL,
  requestId TEXT,
  resourceId TEXT NOT NULL,
  relatedId TEXT,
  tableName TEXT NOT NULL,
  before JSON_TEXT,
  after JSON_TEXT
);

CREATE TABLE timeline (
  id INTEGER PRIMARY KEY,
  transition TEXT NOT NULL,
  resourceId TEXT NOT NULL,
  relatedId TEXT,
  state TEXT NOT NULL,
  startedAt INTEGER NOT NULL,
  delay INTEGER NOT NULL,
  dueAt INTEGER, -- NULL while a hold is on the present state
  background BOOLEAN NOT NULL,
  failure TEXT,
  data JSON_TEXT
);
CREATE INDEX timeline_due ON timeline (dueAt);
CREATE INDEX timeline_resource ON timeline (resourceId);
CREATE INDEX timeline_held ON timeline (relatedId) WHERE dueAt IS NULL;

CREATE TABLE holds (
  id INTEGER PRIMARY KEY,
  entryId INTEGER NOT NULL REFERENCES timeline ON DELETE CASCADE,
  state TEXT NOT NULL,
  reason TEXT NOT NULL,
  faultId TEXT,
  until INTEGER
);
CREATE INDEX holds_entry ON holds (entryId);
CREATE INDEX holds_until ON holds (until);

CREATE TABLE faults (
  seq INTEGER PRIMARY KEY,
  id TEXT NOT NULL UNIQUE,
  spec JSON_TEXT NOT NULL,
  createdAt INTEGER NOT NULL,
  matches INTEGER NOT NULL,
  hits INTEGER NOT NULL
);

CREATE TABLE client_tokens (
  region TEXT NOT NULL,
  action TEXT NOT NULL,
  token TEXT NOT NULL,
  fingerprint TEXT NOT NULL,
  resourceId TEXT NOT NULL,
  endedAt INTEGER,
  PRIMARY KEY (region, action, token)
) WITHOUT ROWID;
CREATE INDEX client_tokens_resource ON client_tokens (resourceId);
CREATE INDEX client_tokens_ended ON client_tokens (endedAt) WHERE endedAt IS NOT NULL;

CREATE TABLE resources (
  id TEXT PRIMARY KEY,
  type TEXT NOT NULL,
  region TEXT NOT NULL,
  zone TEXT,
  seeded BOOLEAN NOT NULL,
  createdAt INTEGER NOT NULL
) WITHOUT ROWID;

CREATE TABLE tags (
  resourceId TEXT NOT NULL REFERENCES resources,
  key TEXT NOT NULL,
  value TEXT NOT NULL,
  PRIMARY KEY (resourceId, key)
) WITHOUT ROWID;
CREATE INDEX tags_pair ON tags (key, value);

CREATE TABLE vpcs (
  id TEXT PRIMARY KEY REFERENCES resources,
  region TEXT NOT NULL,
  cidr TEXT NOT NULL,
  isDefault BOOLEAN NOT NULL,
  enableDnsSupport BOOLEAN NOT NULL DEFAULT 1,
  enableDnsHostnames BOOLEAN NOT NULL DEFAULT 0,
  enableNetworkAddressUsageMetrics BOOLEAN NOT NULL DEFAULT 0
) WITHOUT ROWID;

CREATE TABLE subnets (
  id TEXT PRIMARY KEY REFERENCES resources,
  region TEXT NOT NULL,
  zone TEXT NOT NULL,
  vpcId TEXT NOT NULL REFERENCES vpcs,
  cidr TEXT NOT NULL,
  isDefault BOOLEAN NOT NULL,
  mapPublicIp BOOLEAN NOT NULL,
  freeAddresses INTEGER NOT NULL,
  routeTableId TEXT REFERENCES route_tables,
  routeAssociationId TEXT
) WITHOUT ROWID;

CREATE TABLE security_groups (
  id TEXT PRIMARY KEY REFERENCES resources,
  region TEXT NOT NULL,
  vpcId TEXT NOT NULL REFERENCES vpcs,
  name TEXT NOT NULL,
  description TEXT NOT NULL,
  UNIQUE (vpcId, name)
) WITHOUT ROWID;

CREATE TABLE route_tables (
  id TEXT PRIMARY KEY REFERENCES resources,
  region TEXT NOT NULL,
  vpcId TEXT NOT NULL REFERENCES vpcs,
  isMain BOOLEAN NOT NULL
) WITHOUT ROWID;

CREATE TABLE routes (
  routeTableId TEXT NOT NULL REFERENCES route_tables,
  destination TEXT NOT NULL,
  targetId TEXT NOT NULL,
  PRIMARY KEY (routeTableId, destination)
) WITHOUT ROWID;

CREATE TABLE images (
  id TEXT PRIMARY KEY REFERENCES resources,
  region TEXT NOT NULL,
  ownerId TEXT NOT NULL,
  name TEXT NOT NULL,
  description TEXT,
  architecture TEXT NOT NULL,
  rootDevice TEXT NOT NULL,
  mappings JSON_TEXT NOT NULL,
  createTime INTEGER NOT NULL,
  traits JSON_TEXT
) WITHOUT ROWID;

CREATE TABLE instances (
  id TEXT PRIMARY KEY REFERENCES resources,
  region TEXT NOT NULL,
  zone TEXT NOT NULL,
  reservationId TEXT NOT NULL,
  launchIndex INTEGER NOT NULL,
  type TEXT NOT NULL,
  imageId TEXT NOT NULL,
  architecture TEXT NOT NULL,
  rootDevice TEXT NOT NULL,
  bootDevices JSON_TEXT NOT NULL,
  state TEXT NOT NULL,
  stateReason JSON_TEXT,
  transitionReason TEXT NOT NULL,
  launchTime INTEGER NOT NULL,
  vpcId TEXT,
  subnetId TEXT,
  privateIp TEXT,
  privateDnsName TEXT,
  wantsPublicIp BOOLEAN NOT NULL,
  publicIp TEXT,
  clientToken TEXT,
  attributes JSON_TEXT NOT NULL,
  spotNotice JSON_TEXT
);
CREATE INDEX instances_reservation ON instances (reservationId);
CREATE INDEX instances_private_ip ON instances (privateIp);
CREATE INDEX instances_private_dns_name ON instances (privateDnsName);
CREATE UNIQUE INDEX instances_public_ip ON instances (publicIp) WHERE publicIp IS NOT NULL;

CREATE TABLE network_interfaces (
  id TEXT PRIMARY KEY REFERENCES resources,
  region TEXT NOT NULL,
  zone TEXT NOT NULL,
  vpcId TEXT NOT NULL,
  subnetId TEXT NOT NULL REFERENCES subnets,
  privateIp TEXT NOT NULL,
  secondaryIps JSON_TEXT NOT NULL,
  macAddress TEXT NOT NULL,
  description TEXT NOT NULL,
  sourceDestCheck BOOLEAN NOT NULL,
  groupIds JSON_TEXT NOT NULL,
  instanceId TEXT REFERENCES instances,
  attachmentId TEXT,
  attachmentState TEXT,
  attachTime INTEGER,
  deviceIndex INTEGER,
  hasSlot BOOLEAN,
  deleteOnTermination BOOLEAN,
  UNIQUE (instanceId, deviceIndex)
);
CREATE INDEX network_interfaces_attachment ON network_interfaces (attachmentId);

CREATE TABLE addresses (
  subnetId TEXT NOT NULL REFERENCES subnets,
  address TEXT NOT NULL,
  interfaceId TEXT NOT NULL REFERENCES network_interfaces,
  PRIMARY KEY (subnetId, address)
) WITHOUT ROWID;
CREATE INDEX addresses_interface ON addresses (interfaceId);

CREATE TABLE volumes (
  id TEXT PRIMARY KEY REFERENCES resources,
  region TEXT NOT NULL,
  zone TEXT NOT NULL,
  state TEXT NOT NULL,
  type TEXT NOT NULL,
  size INTEGER NOT NULL,
  iops INTEGER,
  throughput INTEGER,
  multiAttach BOOLEAN NOT NULL,
  encrypted BOOLEAN NOT NULL,
  kmsKeyId TEXT,
  snapshotId TEXT,
  createTime INTEGER NOT NULL,
  sourceVolumeId TEXT,
  fastRestored BOOLEAN,
  initializationRate INTEGER,
  initializing BOOLEAN,
  impairedAt INTEGER,
  lastSnapshotAt INTEGER,
  modifiedAt JSON_TEXT,
  wasAttached BOOLEAN,
  autoEnableIo BOOLEAN
) WITHOUT ROWID;

CREATE TABLE attachments (
  volumeId TEXT NOT NULL REFERENCES volumes,
  instanceId TEXT NOT NULL REFERENCES instances,
  device TEXT NOT NULL, -- as the client wrote it
  name TEXT NOT NULL,   -- one spelling for each device name
  position INTEGER NOT NULL, -- request order within the instance
  state TEXT NOT NULL,
  hasSlot BOOLEAN NOT NULL,
  attachTime INTEGER NOT NULL,
  deleteOnTermination BOOLEAN NOT NULL,
  ebsCard INTEGER NOT NULL,
  PRIMARY KEY (volumeId, instanceId)
) WITHOUT ROWID;
CREATE UNIQUE INDEX attachments_name ON attachments (instanceId, name);
CREATE INDEX attachments_slot ON attachments (instanceId, hasSlot, position);

CREATE TRIGGER attachments_within_a_zone BEFORE INSERT ON attachments
WHEN (SELECT zone FROM volumes WHERE id = NEW.volumeId) != (SELECT zone FROM instances WHERE id = NEW.instanceId)
BEGIN
  SELECT RAISE(ABORT, 'an attachment cannot cross zones');
END;

-- The latest modification of each volume.
CREATE TABLE volume_modifications (
  id TEXT PRIMARY KEY REFERENCES volumes,
  region TEXT NOT NULL,
  state TEXT NOT NULL,
  original JSON_TEXT NOT NULL,
  target JSON_TEXT NOT NULL,
  startTime INTEGER NOT NULL,
  endTime INTEGER
) WITHOUT ROWID;

CREATE TABLE snapshots (
  id TEXT PRIMARY KEY REFERENCES resources,
  region TEXT NOT NULL,
  ownerId TEXT NOT NULL,
  ownerAlias TEXT, -- only on the snapshots of stock images
  volumeId TEXT NOT NULL, -- the volume may have gone
  size INTEGER NOT NULL,
  encrypted BOOLEAN NOT NULL,
  kmsKeyId TEXT,
  description TEXT NOT NULL,
  state TEXT NOT NULL,
  startTime INTEGER NOT NULL,
  completionTime INTEGER,
  sharedWith JSON_TEXT,
  copied BOOLEAN,
  copyMinutes INTEGER,
  failure TEXT
) WITHOUT ROWID;
CREATE INDEX snapshots_volume ON snapshots (volumeId);

CREATE TABLE snapshot_locks (
  id TEXT PRIMARY KEY REFERENCES snapshots,
  region TEXT NOT NULL,
  mode TEXT NOT NULL,
  days INTEGER,
  coolOffHours INTEGER,
  coolOffEndsAt INTEGER,
  createdAt INTEGER NOT NULL,
  startsAt INTEGER NOT NULL,
  expiresAt INTEGER NOT NULL
) WITHOUT ROWID;

CREATE TABLE fast_restores (
  snapshotId TEXT NOT NULL REFERENCES snapshots,
  zone TEXT NOT NULL,
  region TEXT NOT NULL,
  state TEXT NOT NULL,
  enablingTime INTEGER NOT NULL,
  optimizingTime INTEGER,
  enabledTime INTEGER,
  disablingTime INTEGER,
  PRIMARY KEY (snapshotId, zone)
) WITHOUT ROWID;

CREATE TABLE ebs_defaults (
  region TEXT PRIMARY KEY,
  encrypts BOOLEAN,
  kmsKeyId TEXT
) WITHOUT ROWID;

CREATE TABLE outages (
  zone TEXT PRIMARY KEY,
  harm TEXT NOT NULL,
  since INTEGER NOT NULL
) WITHOUT ROWID;

-- Device names that a forced detach took from a guest which has not rebooted since.
CREATE TABLE forced_names (
  instanceId TEXT NOT NULL REFERENCES instances,
  name TEXT NOT NULL,
  volumeId TEXT NOT NULL,
  PRIMARY KEY (instanceId, name)
) WITHOUT ROWID;

CREATE TABLE buckets (
  name TEXT PRIMARY KEY,
  spent REAL NOT NULL,
  at INTEGER NOT NULL
) WITHOUT ROWID;

-- A row is a batch of requests.
CREATE TABLE journal (
  lastSeq INTEGER PRIMARY KEY,
  bytes INTEGER NOT NULL,
  requests TEXT NOT NULL
);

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

CREATE TABLE launch_templates (
  id TEXT PRIMARY KEY REFERENCES resources,
  region TEXT NOT NULL,
  name TEXT NOT NULL,
  createTime INTEGER NOT NULL,
  defaultVersion INTEGER NOT NULL,
  versionsMade INTEGER NOT NULL
) WITHOUT ROWID;
CREATE UNIQUE INDEX launch_templates_name ON launch_templates (region, name);

CREATE TABLE launch_template_versions (
  templateId TEXT NOT NULL REFERENCES launch_templates,
  number INTEGER NOT NULL,
  description TEXT,
  createTime INTEGER NOT NULL,
  data JSON_TEXT NOT NULL,
  PRIMARY KEY (templateId, number)
) WITHOUT ROWID;

CREATE TABLE key_pairs (
  id TEXT PRIMARY KEY REFERENCES resources,
  region TEXT NOT NULL,
  name TEXT NOT NULL,
  type TEXT NOT NULL,
  fingerprint TEXT NOT NULL,
  publicKey TEXT NOT NULL,
  createTime INTEGER NOT NULL
) WITHOUT ROWID;
CREATE UNIQUE INDEX key_pairs_name ON key_pairs (region, name);

-- AWS answers differently for an image that was deregistered than for one that never was.
CREATE TABLE deregistered_images (
  id TEXT PRIMARY KEY,
  region TEXT NOT NULL
) WITHOUT ROWID;

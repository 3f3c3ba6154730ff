ALTER TABLE volumes ADD COLUMN sourceVolumeId TEXT;
ALTER TABLE volumes ADD COLUMN fastRestored BOOLEAN;
ALTER TABLE volumes ADD COLUMN initializationRate INTEGER;
ALTER TABLE volumes ADD COLUMN initializing BOOLEAN;
ALTER TABLE volumes ADD COLUMN impairedAt INTEGER;
ALTER TABLE volumes ADD COLUMN lastSnapshotAt INTEGER;
ALTER TABLE volumes ADD COLUMN modifiedAt JSON_TEXT;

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
  completionTime INTEGER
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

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

-- An image's state follows from its snapshots.
ALTER TABLE images DROP COLUMN state;
ALTER TABLE images ADD COLUMN traits JSON_TEXT;

-- AWS answers differently for an image that was deregistered than for one that never was.
CREATE TABLE deregistered_images (
  id TEXT PRIMARY KEY,
  region TEXT NOT NULL
) WITHOUT ROWID;

ALTER TABLE volumes ADD COLUMN wasAttached BOOLEAN;
ALTER TABLE instances ADD COLUMN spotNotice JSON_TEXT;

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

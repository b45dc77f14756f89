-- An origin is a short keyed hash of the address that a row came from, by which
-- bounded lists are shared out. It is 0 if the row counts against no address.
CREATE TABLE origin_secret (secret BLOB NOT NULL) STRICT;
INSERT INTO origin_secret VALUES (randomblob(32));
ALTER TABLE offers ADD COLUMN origin INTEGER NOT NULL DEFAULT 0;
ALTER TABLE inbox ADD COLUMN origin INTEGER NOT NULL DEFAULT 0;
ALTER TABLE entries ADD COLUMN origin INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tournaments ADD COLUMN origin INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tournaments ADD COLUMN barred TEXT NOT NULL DEFAULT 'null'; -- JSON: the origins that may not join

-- A finished tournament that is no longer listed is found by this, its folded name.
ALTER TABLE tournaments ADD COLUMN archived TEXT;
CREATE INDEX tournaments_by_archived ON tournaments (archived);

-- Accounts whose deletion has begun. It takes several transactions.
CREATE TABLE deletions (account INTEGER PRIMARY KEY REFERENCES accounts ON DELETE CASCADE) STRICT;

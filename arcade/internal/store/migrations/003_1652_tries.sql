-- When a try began, less downtime.
ALTER TABLE tries ADD COLUMN began INTEGER;

-- The keys that have had the latest day's ranked tries, as hashes that differ
-- from day to day. They outlast the account, so that deleting it gives no second try.
CREATE TABLE tried_keys (
    day     TEXT NOT NULL,
    hash    BLOB NOT NULL,
    account INTEGER REFERENCES accounts ON DELETE SET NULL,
    PRIMARY KEY (day, hash)
) STRICT, WITHOUT ROWID;

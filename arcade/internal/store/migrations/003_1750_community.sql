-- Whether a message's sender was a declared program.
ALTER TABLE inbox ADD COLUMN program INTEGER NOT NULL DEFAULT 0;

-- The unused codes for a private arcade, as hashes.
CREATE TABLE admission_codes (
    hash    BLOB PRIMARY KEY,
    admin   TEXT NOT NULL,
    expires INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

-- The keys that have used one.
CREATE TABLE admitted (
    fingerprint TEXT PRIMARY KEY,
    admin       TEXT NOT NULL
) STRICT, WITHOUT ROWID;

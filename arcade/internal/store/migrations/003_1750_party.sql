-- A party's rounds, and how far it has got.
ALTER TABLE tournaments ADD COLUMN programme TEXT NOT NULL DEFAULT '{}'; -- JSON

-- Only its players and admins may read a private match. Of the matches that have
-- ended, the stored data tells this only for those of a private tournament.
ALTER TABLE matches ADD COLUMN private INTEGER NOT NULL DEFAULT 0;
UPDATE matches SET private = 1
WHERE tag GLOB 'tournament:*'
    AND CAST(substr(tag, length('tournament:') + 1) AS INTEGER) IN (SELECT id FROM tournaments WHERE private);

-- An unlisted match is on no list while it is played, and public afterwards. A
-- challenge in progress cannot be told from a private room, and stays private.
ALTER TABLE journals ADD COLUMN unlisted INTEGER NOT NULL DEFAULT 0;
UPDATE journals SET private = 0, unlisted = 1 WHERE tag GLOB 'daily:*';

-- An idle seat is one whose player made no move.
ALTER TABLE seats ADD COLUMN idle INTEGER NOT NULL DEFAULT 0;
ALTER TABLE bouts ADD COLUMN idle TEXT NOT NULL DEFAULT 'null'; -- JSON: the idle seats

-- Tables are worked out from bouts, so one that has started keeps the rules that it had.
ALTER TABLE tournaments ADD COLUMN first_rules INTEGER NOT NULL DEFAULT 0;
UPDATE tournaments SET first_rules = 1 WHERE started IS NOT NULL;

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

-- When a journal was found to be unreadable, less downtime, or NULL.
ALTER TABLE journals ADD COLUMN set_aside INTEGER;

-- The latest lines that the players of a match over days have said in its room.
CREATE TABLE journal_chat (
    id      INTEGER PRIMARY KEY,
    journal INTEGER NOT NULL REFERENCES journals ON DELETE CASCADE,
    account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    at      INTEGER NOT NULL,
    text    TEXT NOT NULL
) STRICT;
CREATE INDEX journal_chat_by_journal ON journal_chat (journal);
CREATE INDEX journal_chat_by_account ON journal_chat (account);

-- One row: which arcade this is, and the fingerprint of the host key that it
-- serves with, which is empty until it first does.
CREATE TABLE identity (
    id       TEXT NOT NULL,
    host_key TEXT NOT NULL
) STRICT;

ALTER TABLE lives RENAME TO journals;
ALTER TABLE live_events RENAME TO journal_events;
ALTER TABLE journal_events RENAME COLUMN live TO journal;

-- The match time at which the arcade was last shut down, in milliseconds.
ALTER TABLE journals ADD COLUMN clock INTEGER NOT NULL DEFAULT 0;

-- A tag is the mark by which whoever started a match knows its result.
ALTER TABLE journals ADD COLUMN tag TEXT NOT NULL DEFAULT '';
ALTER TABLE matches ADD COLUMN tag TEXT NOT NULL DEFAULT '';

-- The last result that each reader of the feed has dealt with.
CREATE TABLE cursors (
    reader TEXT PRIMARY KEY,
    match  INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

-- Deleted accounts that a lasting world has yet to forget.
CREATE TABLE erasures (
    game    TEXT NOT NULL,
    account INTEGER NOT NULL,
    PRIMARY KEY (game, account)
) STRICT, WITHOUT ROWID;

-- Format 1 kept no such list, so every world hears again of every deletion.
WITH RECURSIVE issued (id) AS (
    SELECT seq FROM sqlite_sequence WHERE name = 'accounts'
    UNION ALL SELECT id - 1 FROM issued WHERE id > 1
)
INSERT INTO erasures
SELECT game, id FROM (SELECT DISTINCT game FROM world_records), issued
WHERE id NOT IN (SELECT id FROM accounts);

-- A reader without a cursor of its own starts at the nameless one, so that an
-- upgrade does not make news of old results.
INSERT INTO cursors SELECT '', coalesce(max(id), 0) FROM matches;

-- What waits for each player, and the latest of what they have seen.
CREATE TABLE inbox (
    id      INTEGER PRIMARY KEY AUTOINCREMENT,
    account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    at      INTEGER NOT NULL,
    kind    TEXT NOT NULL,
    topic   TEXT NOT NULL,
    sender  INTEGER REFERENCES accounts ON DELETE CASCADE,
    guest   TEXT NOT NULL, -- The name of a sender who has no account.
    room    TEXT NOT NULL,
    text    TEXT NOT NULL,
    seen    INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE INDEX inbox_by_account ON inbox (account);
CREATE INDEX inbox_by_sender ON inbox (sender) WHERE sender IS NOT NULL;
CREATE INDEX inbox_by_topic ON inbox (topic) WHERE topic != '';

-- What each player has done that their profile shows.
CREATE TABLE feats (
    account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    game    TEXT NOT NULL,
    id      TEXT NOT NULL,
    deed    TEXT NOT NULL,
    at      INTEGER NOT NULL,
    PRIMARY KEY (account, game, id)
) STRICT, WITHOUT ROWID;
-- A tagged match that was given up is kept for the feed alone, with no seats.
ALTER TABLE matches ADD COLUMN void INTEGER NOT NULL DEFAULT 0;

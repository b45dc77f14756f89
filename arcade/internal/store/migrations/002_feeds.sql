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

-- A match in progress is a journal: its setup, and its events so far.
ALTER TABLE lives RENAME TO journals;
ALTER TABLE live_events RENAME TO journal_events;
ALTER TABLE journal_events RENAME COLUMN live TO journal;

-- The match time at which the arcade was last shut down, in milliseconds.
ALTER TABLE journals ADD COLUMN clock INTEGER NOT NULL DEFAULT 0;

-- A tag is the mark by which whoever started a match knows its result.
ALTER TABLE journals ADD COLUMN tag TEXT NOT NULL DEFAULT '';
ALTER TABLE matches ADD COLUMN tag TEXT NOT NULL DEFAULT '';
CREATE INDEX tagged_matches ON matches (tag) WHERE tag != '';

-- A tagged match that was given up is kept for the feed alone, with no seats.
ALTER TABLE matches ADD COLUMN void INTEGER NOT NULL DEFAULT 0;

-- The last result that each reader of the feed has dealt with.
CREATE TABLE cursors (
    reader TEXT PRIMARY KEY,
    match  INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

-- A reader without a cursor of its own starts at the nameless one, so that an
-- upgrade does not make news of old results.
INSERT INTO cursors SELECT '', coalesce(max(id), 0) FROM matches;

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
    match   INTEGER NOT NULL, -- The finished match that it tells of, or 0.
    text    TEXT NOT NULL,
    seen    INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE INDEX inbox_by_account ON inbox (account);
CREATE INDEX inbox_by_sender ON inbox (sender) WHERE sender IS NOT NULL;
CREATE INDEX inbox_by_topic ON inbox (topic) WHERE topic != '';

-- An item that tells of a match outlasts the opponent's account, as the match does.
CREATE TRIGGER sender_deleted BEFORE DELETE ON accounts BEGIN
    UPDATE inbox SET sender = NULL WHERE sender = OLD.id AND match != 0;
END;

-- What each player has done that their profile shows.
CREATE TABLE feats (
    account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    game    TEXT NOT NULL,
    id      TEXT NOT NULL,
    deed    TEXT NOT NULL,
    at      INTEGER NOT NULL,
    PRIMARY KEY (account, game, id)
) STRICT, WITHOUT ROWID;

-- A game can have several tables of ratings: for its modes, and for programs.
ALTER TABLE ratings RENAME TO old_ratings;
CREATE TABLE ratings (
    account     INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    game        TEXT NOT NULL,
    board       TEXT NOT NULL,
    rating      REAL NOT NULL,
    deviation   REAL NOT NULL,
    volatility  REAL NOT NULL,
    provisional INTEGER NOT NULL, -- As of last_played.
    played      INTEGER NOT NULL,
    last_played INTEGER NOT NULL,
    PRIMARY KEY (account, game, board)
) STRICT, WITHOUT ROWID;
INSERT INTO ratings
SELECT account, game, 'ratings', rating, deviation, volatility, provisional, played, last_played FROM old_ratings;
DROP TABLE old_ratings;
CREATE INDEX ratings_by_rank ON ratings (game, board, provisional, rating DESC, account);

-- board is the table of the rating that the seat moved, if it is rated.
ALTER TABLE seats ADD COLUMN board TEXT NOT NULL DEFAULT 'ratings';

-- Whether the player came in as a program.
ALTER TABLE seats ADD COLUMN program INTEGER NOT NULL DEFAULT 0;

-- Whether the player was away when the match ended.
ALTER TABLE seats ADD COLUMN absent INTEGER NOT NULL DEFAULT 0;

-- Each player's record against each other.
CREATE TABLE versus (
    account  INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    opponent INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    game     TEXT NOT NULL,
    won      INTEGER NOT NULL,
    drawn    INTEGER NOT NULL,
    lost     INTEGER NOT NULL,
    PRIMARY KEY (account, opponent, game)
) STRICT, WITHOUT ROWID;
CREATE INDEX versus_by_opponent ON versus (opponent);
INSERT INTO versus
SELECT a.account, b.account, game, sum(a.rank < b.rank), sum(a.rank = b.rank), sum(a.rank > b.rank)
FROM seats a JOIN seats b USING (match) JOIN matches ON id = match
WHERE a.account != b.account GROUP BY 1, 2, 3;

-- Whom each player has named as a friend.
CREATE TABLE friends (
    account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    friend  INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    PRIMARY KEY (account, friend)
) STRICT, WITHOUT ROWID;
CREATE INDEX friends_by_friend ON friends (friend);

-- Tournaments to come, under way and over.
CREATE TABLE tournaments (
    id        INTEGER PRIMARY KEY AUTOINCREMENT,
    name      TEXT NOT NULL,
    game      TEXT NOT NULL,
    format    TEXT NOT NULL,
    options   TEXT NOT NULL, -- JSON
    private   INTEGER NOT NULL,
    minutes   INTEGER NOT NULL,
    organiser INTEGER REFERENCES accounts ON DELETE SET NULL,
    created   INTEGER NOT NULL,
    due       INTEGER, -- When it starts by itself, if it does.
    started   INTEGER,
    ended     INTEGER
) STRICT;

-- An entry with neither an account nor a guest's name is a deleted account's.
CREATE TABLE entries (
    tournament INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    n          INTEGER NOT NULL,
    account    INTEGER REFERENCES accounts ON DELETE SET NULL,
    guest      TEXT NOT NULL,
    program    INTEGER NOT NULL,
    status     TEXT NOT NULL,
    PRIMARY KEY (tournament, n)
) STRICT, WITHOUT ROWID;
CREATE INDEX entries_by_account ON entries (account) WHERE account IS NOT NULL;

-- A tournament's matches, and the forfeits that stand in for one.
CREATE TABLE bouts (
    tournament INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    n          INTEGER NOT NULL,
    round      INTEGER NOT NULL,
    players    TEXT NOT NULL, -- JSON: the n of each seat's entry
    room       TEXT NOT NULL,
    ranks      TEXT NOT NULL, -- JSON: null until it ends
    void       INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (tournament, n)
) STRICT, WITHOUT ROWID;

-- One row: how long the arcade has been down while something was due, and when
-- it was last seen running. A time "less downtime" is the true one less this
-- downtime, so that one update moves them all after a restart.
CREATE TABLE calendar (downtime INTEGER NOT NULL, seen INTEGER NOT NULL) STRICT;
INSERT INTO calendar VALUES (0, 0);

-- A match over days has a folded room name by which it is found, and a time, less
-- downtime, at which it is next due. Its clock is the match time at that moment.
ALTER TABLE journals ADD COLUMN folded TEXT;
ALTER TABLE journals ADD COLUMN due INTEGER;
CREATE UNIQUE INDEX journals_by_room ON journals (folded);
CREATE INDEX journals_by_due ON journals (due);

-- The players of matches over days, and whether it is their turn.
CREATE TABLE journal_seats (
    journal INTEGER NOT NULL REFERENCES journals ON DELETE CASCADE,
    seat    INTEGER NOT NULL,
    account INTEGER REFERENCES accounts ON DELETE SET NULL,
    turn    INTEGER NOT NULL,
    PRIMARY KEY (journal, seat)
) STRICT, WITHOUT ROWID;
CREATE INDEX journal_seats_by_account ON journal_seats (account);

-- Matches over days that wait for a second player: the one invited, or anyone.
CREATE TABLE offers (
    id      INTEGER PRIMARY KEY AUTOINCREMENT,
    room    TEXT NOT NULL,
    folded  TEXT NOT NULL UNIQUE,
    game    TEXT NOT NULL,
    options TEXT NOT NULL, -- JSON
    maker   INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    program INTEGER NOT NULL,
    invited INTEGER REFERENCES accounts ON DELETE CASCADE,
    private INTEGER NOT NULL,
    due     INTEGER NOT NULL -- When it expires, less downtime.
) STRICT;
CREATE INDEX offers_by_maker ON offers (maker);
CREATE INDEX offers_by_invited ON offers (invited, private);
CREATE INDEX offers_by_due ON offers (due);

-- However a match or an offer ends, inboxes stop calling players to it.
CREATE TRIGGER journal_ended AFTER DELETE ON journals WHEN OLD.folded IS NOT NULL BEGIN
    DELETE FROM inbox WHERE topic = 'turn:' || OLD.folded AND topic != '';
END;
CREATE TRIGGER offer_ended AFTER DELETE ON offers BEGIN
    DELETE FROM inbox WHERE topic = 'offer:' || OLD.folded AND topic != '';
END;

-- The one row from which every day's seeds are made.
CREATE TABLE daily_secret (secret BLOB NOT NULL) STRICT;
INSERT INTO daily_secret VALUES (randomblob(32));

-- The puzzles of the latest days, so that an upgrade does not change one.
CREATE TABLE puzzles (
    day    TEXT NOT NULL,
    game   TEXT NOT NULL,
    puzzle TEXT NOT NULL, -- JSON
    PRIMARY KEY (day, game)
) STRICT, WITHOUT ROWID;

-- Each player's try at each daily challenge. Its result is the match with its tag.
CREATE TABLE tries (
    account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    game    TEXT NOT NULL,
    day     TEXT NOT NULL,
    tag     TEXT NOT NULL,
    room    TEXT NOT NULL,
    PRIMARY KEY (account, game, day)
) STRICT, WITHOUT ROWID;
CREATE INDEX tries_by_day ON tries (day, game);

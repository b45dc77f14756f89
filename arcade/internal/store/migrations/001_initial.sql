-- Times are milliseconds since the Unix epoch, and durations milliseconds.

CREATE TABLE accounts (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    name     TEXT NOT NULL,
    skeleton TEXT NOT NULL UNIQUE,
    settings TEXT NOT NULL DEFAULT '{}', -- JSON
    created  INTEGER NOT NULL,
    settled  INTEGER NOT NULL DEFAULT 0  -- has been in a lasting world
) STRICT;

CREATE TABLE keys (
    id          INTEGER PRIMARY KEY,
    fingerprint TEXT NOT NULL UNIQUE,
    account     INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE
) STRICT;
CREATE INDEX keys_by_account ON keys (account);

CREATE TABLE matches (
    id      INTEGER PRIMARY KEY AUTOINCREMENT,
    token   TEXT NOT NULL UNIQUE,
    game    TEXT NOT NULL,
    options TEXT NOT NULL, -- JSON
    ended   INTEGER NOT NULL,
    length  INTEGER NOT NULL
) STRICT;

-- A seat has an account or, for a guest or a bot, a name. With neither, its
-- player has deleted their account.
CREATE TABLE seats (
    match         INTEGER NOT NULL REFERENCES matches,
    seat          INTEGER NOT NULL,
    account       INTEGER REFERENCES accounts ON DELETE SET NULL,
    name          TEXT,
    guest         INTEGER NOT NULL,
    bot           TEXT NOT NULL,
    options       TEXT NOT NULL, -- JSON
    rank          INTEGER NOT NULL,
    score         INTEGER NOT NULL,
    rated         INTEGER NOT NULL,
    rating_before REAL NOT NULL,
    rating_after  REAL NOT NULL,
    provisional   INTEGER NOT NULL,
    best          INTEGER NOT NULL,
    new_best      INTEGER NOT NULL,
    PRIMARY KEY (match, seat)
) STRICT, WITHOUT ROWID;
CREATE INDEX seats_by_account ON seats (account, match) WHERE account IS NOT NULL;

CREATE TABLE replays (
    match INTEGER PRIMARY KEY REFERENCES matches,
    ended INTEGER NOT NULL,
    data  BLOB NOT NULL
) STRICT;
CREATE INDEX replays_by_age ON replays (ended);

-- One row, so that pruning need not read every replay to learn their size.
CREATE TABLE replay_space (bytes INTEGER NOT NULL) STRICT;
INSERT INTO replay_space VALUES (0);
CREATE TRIGGER replay_added AFTER INSERT ON replays BEGIN
    UPDATE replay_space SET bytes = bytes + length(NEW.data);
END;
CREATE TRIGGER replay_removed AFTER DELETE ON replays BEGIN
    UPDATE replay_space SET bytes = bytes - length(OLD.data);
END;

CREATE TABLE ratings (
    account     INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    game        TEXT NOT NULL,
    rating      REAL NOT NULL,
    deviation   REAL NOT NULL,
    volatility  REAL NOT NULL,
    provisional INTEGER NOT NULL,
    played      INTEGER NOT NULL,
    last_played INTEGER NOT NULL,
    PRIMARY KEY (account, game)
) STRICT, WITHOUT ROWID;
CREATE INDEX ratings_by_rank ON ratings (game, provisional, rating DESC, account);

-- A better score takes a new id, so of two equal scores the earlier ranks first.
CREATE TABLE scores (
    id      INTEGER PRIMARY KEY,
    account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    game    TEXT NOT NULL,
    board   TEXT NOT NULL,
    score   INTEGER NOT NULL,
    UNIQUE (account, game, board)
) STRICT;
CREATE INDEX scores_by_rank ON scores (game, board, score DESC);

-- The journals of matches in progress.
CREATE TABLE lives (
    id       INTEGER PRIMARY KEY,
    token    TEXT NOT NULL UNIQUE,
    game     TEXT NOT NULL,
    room     TEXT NOT NULL,
    private  INTEGER NOT NULL,
    quick    INTEGER NOT NULL,
    owner    INTEGER NOT NULL,
    accounts TEXT NOT NULL, -- JSON
    version  INTEGER NOT NULL,
    setup    TEXT NOT NULL  -- JSON
) STRICT;

CREATE TABLE live_events (
    live INTEGER NOT NULL REFERENCES lives ON DELETE CASCADE,
    n    INTEGER NOT NULL,
    data BLOB NOT NULL,
    PRIMARY KEY (live, n)
) STRICT, WITHOUT ROWID;

CREATE TABLE world_records (
    game  TEXT NOT NULL,
    key   TEXT NOT NULL,
    value BLOB NOT NULL,
    PRIMARY KEY (game, key)
) STRICT;

CREATE TABLE sanctions (
    kind   TEXT NOT NULL,
    target TEXT NOT NULL,
    label  TEXT NOT NULL,
    reason TEXT NOT NULL,
    admin  TEXT NOT NULL,
    until  INTEGER, -- NULL is for ever
    PRIMARY KEY (kind, target)
) STRICT, WITHOUT ROWID;

-- Always empty: the health check writes here to learn whether writes work.
CREATE TABLE probe (filler BLOB NOT NULL) STRICT;

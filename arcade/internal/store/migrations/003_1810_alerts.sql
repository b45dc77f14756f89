-- The secret ntfy topic of each player who wants alerts.
CREATE TABLE subscriptions (
    account INTEGER PRIMARY KEY REFERENCES accounts ON DELETE CASCADE,
    topic   TEXT NOT NULL
) STRICT;

-- 1 once an item's alert has been sent, and 2 once a turn's reminder has too.
ALTER TABLE inbox ADD COLUMN alerted INTEGER NOT NULL DEFAULT 0;
CREATE INDEX inbox_unalerted ON inbox (account) WHERE NOT seen AND alerted = 0;

-- Whether the player has been told that the tournament is about to start.
ALTER TABLE entries ADD COLUMN alerted INTEGER NOT NULL DEFAULT 0;

-- Public news for the webhook: of a tournament, or of a day's challenges. It
-- holds no name, which may change or be erased before it is sent.
CREATE TABLE news (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    at         INTEGER NOT NULL,
    tournament INTEGER REFERENCES tournaments ON DELETE CASCADE,
    winners    TEXT NOT NULL DEFAULT 'null', -- JSON: the n of their entries, or null when it opens
    day        TEXT UNIQUE,
    sent       INTEGER NOT NULL DEFAULT 0
) STRICT;

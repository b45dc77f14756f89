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

-- A try's result, once it has one. Only those on the day's table have a score and a length.
ALTER TABLE tries ADD COLUMN match INTEGER;
ALTER TABLE tries ADD COLUMN score INTEGER;
ALTER TABLE tries ADD COLUMN length INTEGER;
UPDATE tries SET match = (SELECT min(id) FROM matches m WHERE m.tag = tries.tag AND m.tag != '' AND NOT void);
UPDATE tries SET (score, length) = (
    SELECT s.score, m.length FROM matches m JOIN seats s ON s.match = m.id WHERE m.id = tries.match AND NOT program);
DROP INDEX tries_by_day;
CREATE INDEX tries_by_account ON tries (account, day);
CREATE INDEX tries_by_rank ON tries (day, game, score DESC, length, match) WHERE score IS NOT NULL;

-- When a rating becomes provisional unless its player plays again, or 0 if it is so
-- already. That is when its deviation, which grows every five days, passes 110.
DROP INDEX ratings_by_rank;
ALTER TABLE ratings ADD COLUMN established_until INTEGER NOT NULL DEFAULT 0;
UPDATE ratings SET established_until = last_played
    + CAST(5 * 86400000 * (110 * 110 - deviation * deviation) / (volatility * volatility * 173.7178 * 173.7178) AS INTEGER)
WHERE NOT provisional;
ALTER TABLE ratings DROP COLUMN provisional;
CREATE INDEX ratings_by_rank ON ratings (game, board, rating DESC, account, established_until);
CREATE INDEX ratings_by_expiry ON ratings (game, board, established_until, rating);

-- The keys that have had the latest day's ranked tries, as hashes that differ
-- from day to day. They outlast the account, so that deleting it gives no second try.
CREATE TABLE tried_keys (
    day     TEXT NOT NULL,
    hash    BLOB NOT NULL,
    account INTEGER REFERENCES accounts ON DELETE SET NULL,
    PRIMARY KEY (day, hash)
) STRICT, WITHOUT ROWID;
CREATE INDEX tried_keys_by_account ON tried_keys (account);

-- When a journal was found unreadable or its game switched off, less downtime, or NULL.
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

-- One row: whether the arcade was last served to listed keys only.
CREATE TABLE privacy (private INTEGER NOT NULL) STRICT;
INSERT INTO privacy VALUES (0);

-- An origin is a short keyed hash of the address that a row came from, by which
-- bounded lists are shared out. It is 0 if the row counts against no address.
CREATE TABLE origin_secret (secret BLOB NOT NULL) STRICT;
INSERT INTO origin_secret VALUES (randomblob(32));
ALTER TABLE offers ADD COLUMN origin INTEGER NOT NULL DEFAULT 0;
CREATE INDEX offers_by_kind ON offers (invited, private, game, options, program, maker, origin);
DROP INDEX offers_by_invited;
ALTER TABLE inbox ADD COLUMN origin INTEGER NOT NULL DEFAULT 0;
ALTER TABLE entries ADD COLUMN origin INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tournaments ADD COLUMN origin INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tournaments ADD COLUMN barred TEXT NOT NULL DEFAULT 'null'; -- JSON: the origins that may not join

-- A finished tournament that is no longer listed is found by this, its folded name.
ALTER TABLE tournaments ADD COLUMN archived TEXT;
CREATE INDEX tournaments_by_archived ON tournaments (archived);
CREATE INDEX tournaments_by_organiser ON tournaments (organiser);

-- Accounts whose deletion has begun. It takes several transactions.
CREATE TABLE deletions (account INTEGER PRIMARY KEY REFERENCES accounts ON DELETE CASCADE) STRICT;

-- The few accounts that ignore anyone, whose lists a deletion looks through.
CREATE INDEX accounts_ignoring ON accounts (settings) WHERE instr(settings, '"ignored"');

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

-- A party's rounds, and how far it has got.
ALTER TABLE tournaments ADD COLUMN programme TEXT NOT NULL DEFAULT '{}'; -- JSON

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

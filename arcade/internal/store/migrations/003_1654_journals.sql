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

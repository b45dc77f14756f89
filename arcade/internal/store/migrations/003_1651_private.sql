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

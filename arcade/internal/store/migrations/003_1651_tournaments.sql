-- An idle seat is one whose player made no move.
ALTER TABLE seats ADD COLUMN idle INTEGER NOT NULL DEFAULT 0;
ALTER TABLE bouts ADD COLUMN idle TEXT NOT NULL DEFAULT 'null'; -- JSON: the idle seats

-- Tables are worked out from bouts, so one that has started keeps the rules that it had.
ALTER TABLE tournaments ADD COLUMN first_rules INTEGER NOT NULL DEFAULT 0;
UPDATE tournaments SET first_rules = 1 WHERE started IS NOT NULL;

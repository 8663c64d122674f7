-- The code of the invitation that became this match, which still leads its players to it.
ALTER TABLE matches ADD COLUMN accepted_code TEXT;

-- The plies at which a bot took the seat over or gave it back, with spaces between.
ALTER TABLE chairs ADD COLUMN handovers TEXT NOT NULL DEFAULT '';

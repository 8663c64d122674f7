-- How long Matchbox has run on this database, in seconds. Ages are measured on this, never a clock.
CREATE TABLE uptime (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    seconds REAL NOT NULL
);
INSERT INTO uptime VALUES (1, 0);

-- For a row that goes for its age: the uptime at the first sweep after it was made or last used.
ALTER TABLE browsers ADD COLUMN seen_at INTEGER;
ALTER TABLE classes ADD COLUMN seen_at INTEGER;
ALTER TABLE owed_messages ADD COLUMN seen_at INTEGER;
ALTER TABLE personal_codes ADD COLUMN seen_at INTEGER;
ALTER TABLE seat_requests ADD COLUMN seen_at INTEGER;
ALTER TABLE departed RENAME COLUMN expires_at TO seen_at;
ALTER TABLE invitations RENAME COLUMN expires_at TO seen_at;
UPDATE departed SET seen_at = NULL;
UPDATE invitations SET seen_at = NULL;
-- This is an uptime too, from now on.
UPDATE inbox SET received_at = 0;

-- Set once a sweep has found its person, so that each sweep need not look again.
ALTER TABLE browsers ADD COLUMN has_played INTEGER NOT NULL DEFAULT 0;
UPDATE browsers SET seen_at = 0, has_played = EXISTS (
    SELECT 1 FROM people WHERE people.platform = browsers.platform AND people.account = browsers.account
);

DROP INDEX browsers_by_age;
CREATE INDEX browsers_by_age ON browsers (has_played, seen_at);
CREATE INDEX demos_by_age ON classes (seen_at) WHERE demo_until IS NOT NULL;
CREATE INDEX replies_by_age ON owed_messages (seen_at) WHERE address IS NOT NULL;
CREATE INDEX codes_by_age ON personal_codes (seen_at) WHERE from_teacher;
CREATE INDEX seat_requests_by_age ON seat_requests (seen_at);
CREATE INDEX departed_by_age ON departed (seen_at);
CREATE INDEX invitations_by_age ON invitations (seen_at) WHERE friend IS NOT NULL;

-- The backups that Matchbox deletes by itself, in the order that it first saw them.
CREATE TABLE backups (
    number INTEGER PRIMARY KEY,
    name TEXT NOT NULL UNIQUE,
    -- Whether it is a daily one, of a date that was seen to last.
    counts INTEGER NOT NULL DEFAULT 0
);

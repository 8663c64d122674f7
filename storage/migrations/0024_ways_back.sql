-- Names this database's cookie, since two servers on one host share their browsers' cookies.
CREATE TABLE identity (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    token TEXT NOT NULL
);
INSERT INTO identity VALUES (1, lower(hex(randomblob(4))));

-- Whether its owner has said that they have put it somewhere safe, or has signed in with it.
ALTER TABLE personal_codes ADD COLUMN is_safe INTEGER NOT NULL DEFAULT 0;
-- For a code from a teacher: the seat that it gives back. Without one, it opens the whole account.
ALTER TABLE personal_codes ADD COLUMN member_id INTEGER REFERENCES members ON DELETE CASCADE;
CREATE INDEX codes_by_member ON personal_codes (member_id) WHERE member_id IS NOT NULL;

-- NULL for those who joined before this was kept.
ALTER TABLE members ADD COLUMN joined_at INTEGER;
-- Whether a teacher has said that this is not an earlier student of the same name.
ALTER TABLE members ADD COLUMN is_distinct INTEGER NOT NULL DEFAULT 0;

-- Someone at a browser who says that they have a seat in this class, and waits for its teacher.
CREATE TABLE seat_requests (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    class_id INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
    person_id INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
    name TEXT NOT NULL,
    -- Shown on the asker's screen, for the teacher to check.
    word TEXT NOT NULL,
    asked_at INTEGER NOT NULL,
    UNIQUE (person_id, class_id),
    UNIQUE (class_id, word)
);

-- The log of a Nim page's versions and tests, in JSON: someone's own, or their work in a challenge.
-- Of a file it holds only the name and the outside addresses.
CREATE TABLE build_logs (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    person_id INTEGER UNIQUE REFERENCES people ON DELETE CASCADE,
    entry_id INTEGER UNIQUE REFERENCES entries ON DELETE CASCADE,
    content TEXT NOT NULL,
    CHECK ((person_id IS NULL) != (entry_id IS NULL))
);

-- A link that signs a browser in once. Its secret is here only as a hash.
CREATE TABLE page_links (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    digest BLOB NOT NULL UNIQUE,
    person_id INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
    expires_at INTEGER NOT NULL
);
CREATE INDEX links_by_person ON page_links (person_id);

-- The command that someone's next line in a chat completes, as when they are asked for a name.
CREATE TABLE awaited_lines (
    person_id INTEGER PRIMARY KEY REFERENCES people ON DELETE CASCADE,
    line TEXT NOT NULL,
    expires_at INTEGER NOT NULL
);

-- The message that lists a class's teams in the group that has its card.
CREATE TABLE team_lists (
    card_id INTEGER PRIMARY KEY REFERENCES cards ON DELETE CASCADE,
    revision INTEGER NOT NULL DEFAULT 1,
    -- The revision at the last deal, and the one that the message shows.
    dealt INTEGER NOT NULL DEFAULT 1,
    shown INTEGER NOT NULL DEFAULT 0,
    -- Where and when it was last written.
    chat TEXT,
    message TEXT,
    written_at INTEGER NOT NULL DEFAULT 0
);
CREATE INDEX team_lists_due ON team_lists (card_id) WHERE revision > shown;

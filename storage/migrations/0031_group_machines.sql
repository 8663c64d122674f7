-- A Telegram group or a Discord channel that has machines of its own.
CREATE TABLE groups (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    platform TEXT NOT NULL,
    chat TEXT NOT NULL,
    -- The game whose board was shown last, and when.
    game TEXT NOT NULL,
    shown_at REAL NOT NULL,
    -- Whether the bot has been removed, and the uptime at the first sweep since.
    is_removed INTEGER NOT NULL DEFAULT 0,
    seen_at INTEGER,
    UNIQUE (platform, chat)
);
CREATE INDEX groups_by_age ON groups (seen_at) WHERE is_removed;

ALTER TABLE learners ADD COLUMN group_id INTEGER REFERENCES groups ON DELETE CASCADE;
CREATE UNIQUE INDEX learners_by_group ON learners (group_id, game) WHERE group_id IS NOT NULL;

-- No person has a seat in a group's match, so it outlives each of them.
ALTER TABLE matches ADD COLUMN group_id INTEGER REFERENCES groups ON DELETE CASCADE;
CREATE INDEX matches_by_group ON matches (group_id, game) WHERE group_id IS NOT NULL;

-- Everyone who has moved on a group's board, under the name that they last did so with.
CREATE TABLE group_players (
    group_id INTEGER NOT NULL REFERENCES groups ON DELETE CASCADE,
    person_id INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
    name TEXT NOT NULL,
    PRIMARY KEY (group_id, person_id)
) WITHOUT ROWID;
CREATE INDEX group_players_by_person ON group_players (person_id);

-- Who made each of a group's moves.
CREATE TABLE group_moves (
    match_id INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    ply INTEGER NOT NULL,
    person_id INTEGER REFERENCES people ON DELETE SET NULL,
    made_at REAL NOT NULL,
    -- 1 once its game has taught the machine something.
    points INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (match_id, ply)
) WITHOUT ROWID;
CREATE INDEX group_moves_by_person ON group_moves (person_id);

-- The match in which a group's machine finished learning.
CREATE TABLE group_finishes (
    learner_id INTEGER PRIMARY KEY REFERENCES learners ON DELETE CASCADE,
    match_id INTEGER NOT NULL UNIQUE REFERENCES matches ON DELETE CASCADE
);

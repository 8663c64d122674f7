-- A class has machines as a group does. Its platform is 'class', and its chat is the class's id.
ALTER TABLE groups ADD COLUMN class_id INTEGER REFERENCES classes ON DELETE CASCADE;
CREATE UNIQUE INDEX groups_by_class ON groups (class_id) WHERE class_id IS NOT NULL;

-- The latest game that each class has played by voting, and how much of it the room has seen.
CREATE TABLE room_games (
    class_id INTEGER PRIMARY KEY REFERENCES classes ON DELETE CASCADE,
    match_id INTEGER NOT NULL UNIQUE REFERENCES matches ON DELETE CASCADE,
    ballot_id INTEGER NOT NULL UNIQUE REFERENCES ballots ON DELETE CASCADE,
    stage TEXT NOT NULL,
    -- The class's turn that is in hand, and its move once that is decided.
    ply INTEGER NOT NULL,
    move TEXT,
    -- When it goes on by itself. NULL while it waits for people.
    due_at REAL
);

-- For a feature's exhibit: the name of its kind, and which one of that kind it is.
ALTER TABLE projected ADD COLUMN kind TEXT NOT NULL DEFAULT '';
ALTER TABLE projected ADD COLUMN key TEXT NOT NULL DEFAULT '';
-- For a reveal: the slide that a teacher has stepped to, counting from 0.
ALTER TABLE projected ADD COLUMN slide INTEGER NOT NULL DEFAULT 0;

-- The message that shows a class's exhibit in the group that has its card.
CREATE TABLE exhibit_messages (
    card_id INTEGER PRIMARY KEY REFERENCES cards ON DELETE CASCADE,
    kind TEXT NOT NULL,
    key TEXT NOT NULL,
    -- A message can be edited only in the chat that it was posted in.
    chat TEXT,
    message TEXT,
    -- The exhibit has changed `revision` times, and the message shows `shown` of those.
    revision INTEGER NOT NULL DEFAULT 1,
    shown INTEGER NOT NULL DEFAULT 0,
    written_at REAL NOT NULL DEFAULT 0
);

-- The deadline that a challenge had when a teacher starred its best moves, so that reopening it
-- hides them again. Those that are over have been starred already.
ALTER TABLE challenges ADD COLUMN starred_for INTEGER;
UPDATE challenges SET starred_for = deadline WHERE wake_at IS NULL;

-- A class's Bead Lab. Its games are played again from the seed.
CREATE TABLE bead_labs (
    class_id INTEGER PRIMARY KEY REFERENCES classes ON DELETE CASCADE,
    seed INTEGER NOT NULL,
    -- JSON: for each batch, how many games, and against whom.
    batches TEXT NOT NULL,
    -- When the last batch began to be shown.
    started_at REAL NOT NULL
);

-- A trained or imported learner, waiting for its owner to keep or discard it.
CREATE TABLE drafts (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    learner_id INTEGER NOT NULL REFERENCES learners ON DELETE CASCADE,
    kind TEXT NOT NULL CHECK (kind IN ('training', 'import')),
    -- The learner's version when the draft was begun.
    learner_version INTEGER NOT NULL,
    -- A learner file. NULL while training runs.
    state TEXT,
    UNIQUE (learner_id, kind)
);

-- Set by training, importing or changing a rule, until the person next touches a match.
ALTER TABLE people ADD COLUMN last_game TEXT;

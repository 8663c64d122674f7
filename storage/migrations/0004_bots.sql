-- The day, the impulses and the kinds of player, where a machine in the match needs them.
ALTER TABLE matches ADD COLUMN backdrop TEXT;

-- The bot last selected or played, which may have been deleted since.
ALTER TABLE people ADD COLUMN last_bot_id INTEGER;

-- What an owner has said about a teachable bot. A bot without a row has the usual name for its game.
CREATE TABLE bots (
    learner_id INTEGER PRIMARY KEY REFERENCES learners ON DELETE CASCADE,
    name TEXT,
    -- The class that may play it, while its owner is in that class.
    class_id INTEGER REFERENCES classes ON DELETE SET NULL,
    classmates_teach INTEGER NOT NULL DEFAULT 0
);
CREATE INDEX bots_by_class ON bots (class_id) WHERE class_id IS NOT NULL;

-- How a review, a debate or a suggestion stands.
CREATE TABLE coachings (
    match_id INTEGER PRIMARY KEY REFERENCES matches ON DELETE CASCADE,
    state TEXT NOT NULL
);

CREATE TABLE tournaments (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    person_id INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
    game TEXT NOT NULL,
    games TEXT NOT NULL
);
CREATE INDEX tournaments_by_person ON tournaments (person_id, game);

-- A long job with no draft. It stops once its row is gone.
CREATE TABLE jobs (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    person_id INTEGER NOT NULL UNIQUE REFERENCES people ON DELETE CASCADE
);

-- Buttons carry ids, so ids are never reused (AUTOINCREMENT). Times are Unix seconds.

CREATE TABLE people (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    platform TEXT NOT NULL,
    account TEXT NOT NULL,
    last_match_id INTEGER,
    UNIQUE (platform, account)
);

CREATE TABLE learners (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    person_id INTEGER REFERENCES people ON DELETE CASCADE,
    game TEXT NOT NULL,
    rule TEXT NOT NULL,
    -- Goes up by one with each change of state.
    version INTEGER NOT NULL DEFAULT 0,
    -- The report of the last game that it learned from.
    last_report TEXT,
    -- A learner file.
    state TEXT NOT NULL,
    -- The version and state that it was last created or replaced with. Replaying the games
    -- taught since then gives `state`.
    base_version INTEGER NOT NULL DEFAULT 0,
    base_state TEXT NOT NULL
);
CREATE INDEX learners_by_person ON learners (person_id, game, rule);

CREATE TABLE chosen_learners (
    person_id INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
    game TEXT NOT NULL,
    learner_id INTEGER NOT NULL UNIQUE REFERENCES learners ON DELETE CASCADE,
    PRIMARY KEY (person_id, game)
) WITHOUT ROWID;

CREATE TABLE matches (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    game TEXT NOT NULL,
    start TEXT NOT NULL,
    status TEXT NOT NULL CHECK (status IN ('open', 'finished', 'abandoned')),
    plies INTEGER NOT NULL,
    winner INTEGER,
    started_at INTEGER NOT NULL DEFAULT (strftime('%s', 'now'))
);

-- A seat holds a person, a learner or a built-in player.
CREATE TABLE seats (
    match_id INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    seat INTEGER NOT NULL CHECK (seat IN (0, 1)),
    person_id INTEGER REFERENCES people ON DELETE SET NULL,
    learner_id INTEGER REFERENCES learners ON DELETE SET NULL,
    player TEXT,
    -- Set while the match is open. A person has at most one open match in each slot.
    slot TEXT,
    -- What the match did to the learner, and the learner's version afterwards if it learned.
    report TEXT,
    taught_version INTEGER,
    PRIMARY KEY (match_id, seat)
) WITHOUT ROWID;
CREATE INDEX seats_by_person ON seats (person_id) WHERE person_id IS NOT NULL;
CREATE INDEX seats_by_learner ON seats (learner_id, taught_version) WHERE learner_id IS NOT NULL;
CREATE UNIQUE INDEX open_seats ON seats (person_id, slot) WHERE slot IS NOT NULL;

CREATE TABLE turns (
    match_id INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    ply INTEGER NOT NULL,
    seat INTEGER NOT NULL,
    move TEXT NOT NULL,
    -- For a learner's move: the cup, its beads and the bead drawn.
    why TEXT,
    PRIMARY KEY (match_id, ply)
) WITHOUT ROWID;

-- Requests that a platform considers delivered. Once answered, only the fingerprint stays.
CREATE TABLE inbox (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    fingerprint BLOB NOT NULL UNIQUE,
    received_at INTEGER NOT NULL,
    platform TEXT,
    account TEXT,
    payload TEXT,
    applied INTEGER NOT NULL DEFAULT 0
);
CREATE INDEX unanswered ON inbox (platform, account) WHERE payload IS NOT NULL;

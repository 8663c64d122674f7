CREATE TABLE classes (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    code TEXT NOT NULL UNIQUE,
    time_zone TEXT NOT NULL,
    locked INTEGER NOT NULL DEFAULT 0,
    -- Makes whoever joins with it a teacher. It works once.
    teacher_code TEXT UNIQUE
);

-- Someone who leaves or is removed keeps their row, so that coming back buys no fresh start.
CREATE TABLE members (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    class_id INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
    person_id INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
    role TEXT NOT NULL CHECK (role IN ('teacher', 'student', 'left', 'removed')),
    alias TEXT NOT NULL,
    name TEXT NOT NULL,
    UNIQUE (person_id, class_id),
    UNIQUE (class_id, alias)
);

-- A challenge is over once its own deadline and every entry's have passed.
CREATE TABLE challenges (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    class_id INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
    format TEXT NOT NULL,
    games INTEGER NOT NULL,
    gold INTEGER,
    silver INTEGER,
    opened_at INTEGER NOT NULL,
    deadline INTEGER,
    paused INTEGER NOT NULL DEFAULT 0,
    extra_games INTEGER NOT NULL DEFAULT 0,
    -- The next deadline that the class's cards have yet to hear of.
    wake_at INTEGER
);
CREATE INDEX challenges_by_class ON challenges (class_id);
CREATE INDEX challenges_to_wake ON challenges (wake_at) WHERE wake_at IS NOT NULL;

CREATE TABLE entries (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    challenge_id INTEGER NOT NULL REFERENCES challenges ON DELETE CASCADE,
    member_id INTEGER NOT NULL REFERENCES members ON DELETE CASCADE,
    started INTEGER NOT NULL,
    finished INTEGER NOT NULL,
    won INTEGER NOT NULL,
    score INTEGER NOT NULL,
    shown_score INTEGER NOT NULL,
    extra_games INTEGER NOT NULL,
    deadline INTEGER,
    active_at INTEGER,
    playing INTEGER NOT NULL,
    UNIQUE (challenge_id, member_id)
);
CREATE INDEX entries_by_member ON entries (member_id);

-- What a class still holds against someone since forgotten, under a keyed hash: the games they
-- used in its latest challenge, and whether they had been removed.
CREATE TABLE departed (
    class_id INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
    digest BLOB NOT NULL,
    started INTEGER NOT NULL,
    removed INTEGER NOT NULL,
    PRIMARY KEY (class_id, digest)
) WITHOUT ROWID;

-- A class's live card. One without a class is retired, and goes once it has said so.
CREATE TABLE cards (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    class_id INTEGER REFERENCES classes ON DELETE SET NULL,
    platform TEXT NOT NULL,
    chat TEXT NOT NULL,
    thread TEXT,
    message TEXT,
    -- The class has changed `revision` times, and the card shows `shown` of those.
    revision INTEGER NOT NULL DEFAULT 1,
    shown INTEGER NOT NULL DEFAULT 0,
    written_at REAL NOT NULL,
    -- The bot may not write there, so the card changes only through its Refresh button.
    manual INTEGER NOT NULL DEFAULT 0,
    UNIQUE (class_id, platform)
);
CREATE INDEX cards_by_chat ON cards (platform, chat);
CREATE INDEX cards_to_write ON cards (platform) WHERE revision > shown AND NOT manual;

CREATE TABLE reveals (
    card_id INTEGER NOT NULL REFERENCES cards ON DELETE CASCADE,
    challenge_id INTEGER NOT NULL REFERENCES challenges ON DELETE CASCADE,
    PRIMARY KEY (card_id, challenge_id)
) WITHOUT ROWID;

-- To play the person, or a frozen copy of their learner.
CREATE TABLE invitations (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    person_id INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
    game TEXT NOT NULL,
    start TEXT NOT NULL,
    -- The challenger's seat.
    seat INTEGER NOT NULL,
    -- A hash of the friend's id or username. NULL if anyone may accept.
    friend BLOB,
    frozen INTEGER NOT NULL
);
CREATE INDEX invitations_by_person ON invitations (person_id);

-- A command that is waiting for its sender to answer a question.
CREATE TABLE prompts (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    person_id INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
    content TEXT NOT NULL
);
CREATE INDEX prompts_by_person ON prompts (person_id);

-- A learner has one owner: a person, an entry, a whole challenge or an invitation.
ALTER TABLE learners ADD COLUMN entry_id INTEGER REFERENCES entries ON DELETE CASCADE;
ALTER TABLE learners ADD COLUMN challenge_id INTEGER REFERENCES challenges ON DELETE CASCADE;
ALTER TABLE learners ADD COLUMN invitation_id INTEGER REFERENCES invitations ON DELETE CASCADE;
CREATE UNIQUE INDEX learners_by_entry ON learners (entry_id) WHERE entry_id IS NOT NULL;
CREATE UNIQUE INDEX learners_by_challenge ON learners (challenge_id) WHERE challenge_id IS NOT NULL;
CREATE UNIQUE INDEX frozen_learners ON learners (invitation_id) WHERE invitation_id IS NOT NULL;

ALTER TABLE matches ADD COLUMN kind TEXT NOT NULL DEFAULT 'personal';
ALTER TABLE matches ADD COLUMN entry_id INTEGER REFERENCES entries ON DELETE CASCADE;
ALTER TABLE matches ADD COLUMN invitation_id INTEGER REFERENCES invitations ON DELETE CASCADE;
CREATE INDEX matches_by_entry ON matches (entry_id) WHERE entry_id IS NOT NULL;
CREATE INDEX matches_by_invitation ON matches (invitation_id) WHERE invitation_id IS NOT NULL;

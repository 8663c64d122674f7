-- A choice that a whole class makes at one moment. `kind` says what `subject_id` is the id of.
CREATE TABLE ballots (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    class_id INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
    kind TEXT NOT NULL,
    subject_id INTEGER NOT NULL,
    options INTEGER NOT NULL,
    -- When its students were last told of it.
    told_at INTEGER NOT NULL,
    -- The votes for each option, as JSON, and how many could have voted. NULL while it is open.
    counts TEXT,
    voters INTEGER
);
CREATE INDEX ballots_by_class ON ballots (class_id);

-- Kept only while the ballot is open.
CREATE TABLE votes (
    ballot_id INTEGER NOT NULL REFERENCES ballots ON DELETE CASCADE,
    member_id INTEGER NOT NULL REFERENCES members ON DELETE CASCADE,
    choice INTEGER NOT NULL,
    PRIMARY KEY (ballot_id, member_id)
) WITHOUT ROWID;
CREATE INDEX votes_by_member ON votes (member_id);

-- A question that was put to a class.
CREATE TABLE room_questions (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    class_id INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
    -- As JSON.
    question TEXT NOT NULL,
    -- Whether its teacher chose to ask it although it may give away marked work.
    anyway INTEGER NOT NULL DEFAULT 0,
    stage INTEGER NOT NULL DEFAULT 0,
    is_done INTEGER NOT NULL DEFAULT 0
);
CREATE INDEX room_questions_by_class ON room_questions (class_id);

-- Whoever joins during a ballot is sent it too.
CREATE TRIGGER ballot_for_latecomer AFTER INSERT ON members
WHEN NEW.role = 'student'
    AND EXISTS (SELECT 1 FROM ballots WHERE class_id = NEW.class_id AND counts IS NULL)
BEGIN
    REPLACE INTO owed_messages (person_id, topic, subject_id)
    SELECT id, 'ballot', NEW.class_id FROM people
    WHERE id = NEW.person_id AND platform NOT IN ('terminal', 'script');
END;

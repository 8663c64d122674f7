-- Pages are blanked as they are written, so no erasure is ever owed.
DROP TABLE erasure;

-- So that /forget reads nobody else's rows.
CREATE INDEX prompts_about_students ON prompts (person_id)
    WHERE json_extract(content, '$.options.student') IS NOT NULL;
CREATE INDEX spent_by_challenge ON spent (challenge_id);
CREATE INDEX reveals_by_challenge ON reveals (challenge_id);

-- The ids of what a restore must not bring back: a 'person', a 'member' or an 'invitation'.
CREATE TABLE gone (
    kind TEXT NOT NULL,
    id INTEGER NOT NULL,
    PRIMARY KEY (kind, id)
) WITHOUT ROWID;

-- Not when a whole class goes, since a restore is the way to undo that.
CREATE TRIGGER note_member_gone AFTER DELETE ON members
WHEN EXISTS (SELECT 1 FROM classes WHERE id = OLD.class_id)
BEGIN
    INSERT OR IGNORE INTO gone VALUES ('member', OLD.id);
END;

CREATE TRIGGER note_invitation_gone AFTER DELETE ON invitations
BEGIN
    INSERT OR IGNORE INTO gone VALUES ('invitation', OLD.id);
END;

-- Until now, an id that was given out and is not in use was all that told of these.
WITH RECURSIVE given (name, id) AS (
    SELECT name, seq FROM sqlite_sequence WHERE name IN ('people', 'invitations') AND seq > 0
    UNION ALL SELECT name, id - 1 FROM given WHERE id > 1
)
INSERT INTO gone
SELECT 'person', id FROM given WHERE name = 'people' AND id NOT IN (SELECT id FROM people)
UNION ALL SELECT 'invitation', id FROM given
WHERE name = 'invitations' AND id NOT IN (SELECT id FROM invitations);

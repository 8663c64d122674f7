-- What each person, class and group reads. Whoever is here already keeps English.
ALTER TABLE people ADD COLUMN language TEXT NOT NULL DEFAULT 'en';
ALTER TABLE people ADD COLUMN language_source TEXT NOT NULL DEFAULT 'device';
UPDATE people SET language_source = 'not offered';

ALTER TABLE classes ADD COLUMN language TEXT NOT NULL DEFAULT 'en';

CREATE TABLE group_languages (
    platform TEXT NOT NULL,
    -- As in `names`, where an inline message counts as a chat.
    chat TEXT NOT NULL,
    language TEXT NOT NULL,
    -- Whether the bot is not in that chat, and the uptime at the first sweep since.
    is_removed INTEGER NOT NULL DEFAULT 0,
    seen_at INTEGER,
    PRIMARY KEY (platform, chat)
) WITHOUT ROWID;
CREATE INDEX group_languages_by_age ON group_languages (seen_at) WHERE is_removed;

INSERT INTO group_languages SELECT platform, chat, 'en', is_removed, seen_at FROM groups;
INSERT OR IGNORE INTO group_languages
SELECT platform, chat, 'en', chat LIKE 'inline %', NULL FROM (
    SELECT platform, chat FROM names
    UNION SELECT platform, chat FROM posted_invitations
    -- A card in a private chat is left out, since that chat's id is its teacher's.
    UNION SELECT platform, chat FROM cards WHERE class_id IS NOT NULL
    EXCEPT SELECT platform, account FROM people
);

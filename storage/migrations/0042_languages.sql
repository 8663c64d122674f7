-- What each person, class and group reads. Whoever is here already keeps English.
ALTER TABLE people ADD COLUMN language TEXT NOT NULL DEFAULT 'en';
ALTER TABLE people ADD COLUMN language_source TEXT NOT NULL DEFAULT 'device';
UPDATE people SET language_source = 'not offered';

ALTER TABLE classes ADD COLUMN language TEXT NOT NULL DEFAULT 'en';

CREATE TABLE group_languages (
    platform TEXT NOT NULL,
    chat TEXT NOT NULL,
    language TEXT NOT NULL,
    PRIMARY KEY (platform, chat)
) WITHOUT ROWID;
INSERT INTO group_languages SELECT platform, chat, 'en' FROM groups;

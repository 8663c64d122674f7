-- The groups and servers that have lately added the bot. A row outlasts its greeting, so that
-- hearing of the same arrival twice greets once.
CREATE TABLE greetings (
    platform TEXT NOT NULL,
    -- A Telegram group's id, or a Discord server's.
    place TEXT NOT NULL,
    -- Where the greeting is to go. NULL once none is owed.
    chat TEXT,
    seen_at INTEGER,
    PRIMARY KEY (platform, place)
) WITHOUT ROWID;
CREATE INDEX greetings_owed ON greetings (platform, chat) WHERE chat IS NOT NULL;
CREATE INDEX greetings_by_age ON greetings (seen_at);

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

-- Chats in which duels' players are named, and which the bot has not been seen in since that uptime.
CREATE TABLE absences (
    platform TEXT NOT NULL,
    chat TEXT NOT NULL,
    since REAL NOT NULL,
    PRIMARY KEY (platform, chat)
) WITHOUT ROWID;

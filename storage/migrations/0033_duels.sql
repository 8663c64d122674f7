-- What the players of a shared board are called. `chat` is a group, or one inline message.
CREATE TABLE names (
    platform TEXT NOT NULL,
    chat TEXT NOT NULL,
    person_id INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
    name TEXT NOT NULL,
    PRIMARY KEY (platform, chat, person_id)
) WITHOUT ROWID;
CREATE INDEX names_by_person ON names (person_id);

-- An invitation that was made in such a chat. Its maker may never play, so their name goes with it.
CREATE TABLE posted_invitations (
    invitation_id INTEGER PRIMARY KEY REFERENCES invitations ON DELETE CASCADE,
    platform TEXT NOT NULL,
    chat TEXT NOT NULL,
    name TEXT NOT NULL,
    -- The message that shows an offered machine's tally. Known once someone has pressed it.
    message TEXT
);
CREATE INDEX posted_invitations_by_chat ON posted_invitations (platform, chat);

-- A duel that follows another between the same two people.
CREATE TABLE rematches (
    match_id INTEGER PRIMARY KEY REFERENCES matches ON DELETE CASCADE,
    -- The match that began the series. Both have the same players, and so are deleted together.
    first_id INTEGER NOT NULL,
    -- The seat of the player who has yet to take it up. NULL once they have.
    invited INTEGER
);
CREATE INDEX rematches_by_series ON rematches (first_id);

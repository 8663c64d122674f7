-- A student's printed card. Its code is kept as it is, so that a teacher can print it again.
CREATE TABLE sign_in_cards (
    member_id INTEGER PRIMARY KEY REFERENCES members ON DELETE CASCADE,
    code TEXT NOT NULL UNIQUE,
    -- Whether a browser may be signed in by it.
    is_used INTEGER NOT NULL DEFAULT 0
);

CREATE TRIGGER end_sign_in_card AFTER UPDATE OF role ON members WHEN NEW.role != 'student'
BEGIN
    DELETE FROM sign_in_cards WHERE member_id = NEW.id;
END;

-- How far a class has got with a lesson of the unit.
CREATE TABLE class_lessons (
    class_id INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
    number INTEGER NOT NULL,
    -- The name of the step that is on show.
    step TEXT NOT NULL,
    -- Rises with each change to any of the class's lessons.
    turn INTEGER NOT NULL,
    is_finished INTEGER NOT NULL,
    has_chatbot INTEGER NOT NULL,
    PRIMARY KEY (class_id, number)
);

-- The steps that have been started.
CREATE TABLE class_lesson_steps (
    class_id INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
    number INTEGER NOT NULL,
    step TEXT NOT NULL,
    -- The challenge, question or game that it started, or 0. NULL if it was refused.
    subject_id INTEGER,
    PRIMARY KEY (class_id, number, step)
);

"""The room's game: the teacher's controls, the students' ballots, and what follows a vote."""

"""Who keeps a learner from before a game's usual rule changed, and who has heard of the new one."""

from storage.database import Transaction, any_row, first_value


def chosen_rule(tx: Transaction, person_id: int, game: str) -> str | None:
    """The rule of the learner that a person plays, even if that is no longer installed."""
    return first_value(
        tx,
        "SELECT rule FROM chosen_learners AS chosen JOIN learners ON id = learner_id"
        " WHERE chosen.person_id = ? AND chosen.game = ?",
        (person_id, game),
    )


def unchosen(tx: Transaction, person_id: int, game: str, old_rule: str) -> list[str]:
    """The rules of the learners that a person would miss, the likeliest first. None is a bot."""
    rows = tx.execute(
        "SELECT rule FROM learners WHERE person_id = ?1 AND game = ?2 AND (rule = ?3 OR version)"
        " AND id NOT IN (SELECT learner_id FROM bots) ORDER BY rule = ?3 DESC, id DESC",
        (person_id, game, old_rule),
    )
    return [rule for (rule,) in rows]


def has_rule(tx: Transaction, person_id: int, game: str, rule: str) -> bool:
    query = "SELECT 1 FROM learners WHERE person_id = ? AND game = ? AND rule = ?"
    return any_row(tx, query, (person_id, game, rule))


def was_offered(tx: Transaction, person_id: int, game: str, rule: str) -> bool:
    """Whether the result of any of their games has offered this rule."""
    return any_row(
        tx,
        "SELECT 1 FROM learners JOIN seats ON learner_id = learners.id"
        " WHERE learners.person_id = ? AND game = ? AND json_extract(report, '$.new_rule') = ?",
        (person_id, game, rule),
    )

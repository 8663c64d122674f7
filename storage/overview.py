"""What a person has, listed by name. Nothing is decoded, so a plug-in that has gone is no bar."""

from dataclasses import dataclass

from storage import bots, drafts, matches
from storage.database import Transaction


@dataclass(frozen=True, slots=True)
class OwnLearner:
    id: int
    game: str
    rule: str
    version: int
    is_chosen: bool
    # The meter from its last game, as JSON, unless something else has changed it since.
    meter: str | None
    # A bot's.
    name: str | None


@dataclass(frozen=True, slots=True)
class OpenMatch:
    id: int
    game: str
    kind: matches.Kind
    # The learner or else the built-in player that it is against, if any.
    learner_id: int | None
    player: str | None


@dataclass(frozen=True, slots=True)
class ReadyDraft:
    id: int
    learner_id: int
    kind: drafts.Kind


def learners_of(tx: Transaction, person_id: int) -> list[OwnLearner]:
    """Their learners, the one played last coming first."""
    names = {each.id: each.name for each in bots.of_person(tx, person_id)}
    rows = tx.execute(
        "SELECT id, game, rule, version,"
        " id IN (SELECT learner_id FROM chosen_learners WHERE person_id = ?1),"
        " CASE WHEN version > base_version THEN json_extract(last_report, '$.meter') END"
        " FROM learners WHERE person_id = ?1"
        " ORDER BY (SELECT max(match_id) FROM seats WHERE learner_id = id) DESC, id DESC",
        (person_id,),
    )
    return [
        OwnLearner(id_, game, rule, version, bool(is_chosen), meter, names.get(id_))
        for id_, game, rule, version, is_chosen, meter in rows
    ]


def open_matches_of(tx: Transaction, person_id: int) -> list[OpenMatch]:
    """Their unfinished matches, newest first."""
    rows = tx.execute(
        "SELECT id, game, kind, max(every.learner_id), max(every.player) FROM seats AS mine"
        " JOIN matches ON id = mine.match_id JOIN seats AS every ON every.match_id = id"
        " WHERE mine.person_id = ? AND mine.slot IS NOT NULL GROUP BY id ORDER BY id DESC",
        (person_id,),
    )
    return [OpenMatch(id_, game, matches.Kind(kind), *rest) for id_, game, kind, *rest in rows]


def ready_drafts_of(tx: Transaction, person_id: int) -> list[ReadyDraft]:
    """The copies that wait for them to keep or discard, newest first."""
    rows = tx.execute(
        "SELECT drafts.id, learner_id, kind FROM learners JOIN drafts ON learner_id = learners.id"
        " WHERE person_id = ? AND drafts.state IS NOT NULL ORDER BY drafts.id DESC",
        (person_id,),
    )
    return [ReadyDraft(id_, learner_id, drafts.Kind(kind)) for id_, learner_id, kind in rows]


def has_changed_since(tx: Transaction, match_id: int, person_id: int) -> bool:
    """Whether their learner in this match is no longer as the match's lesson left it."""
    [changed] = tx.execute(
        "SELECT count(*) FROM seats JOIN learners ON id = learner_id"
        " WHERE match_id = ? AND learners.person_id = ? AND taught_version IS NOT NULL"
        " AND last_report IS NOT report",
        (match_id, person_id),
    ).fetchone()
    return bool(changed)

"""Learners. Each has an id and an owner; a person's choice for a game only points at one."""

from dataclasses import dataclass, field
from enum import StrEnum
from functools import cache

from engine.assessment import Report
from engine.games import GAMES
from engine.learner import Learner
from engine.learners import KINDS
from storage import bots, rehearsals
from storage.codec import REPORT, Packed, decode_learner, pack
from storage.database import Transaction, any_row, first_value, insert
from storage.errors import Conflict
from storage.lazy import Later, Lazy


class Owner(StrEnum):
    """What a learner can belong to. Each value is the column that holds that owner's id."""

    PERSON = "person_id"
    ENTRY = "entry_id"
    CHALLENGE = "challenge_id"
    INVITATION = "invitation_id"
    TEAM = "team_entry_id"
    GROUP = "group_id"


@dataclass(frozen=True)
class StoredLearner:
    id: int
    owner: Owner
    owner_id: int
    version: int
    # A copy of its own: teaching it changes nothing stored until it is saved.
    learner: Lazy[Learner] = Lazy()
    last_report: Lazy[Report | None] = Lazy(None)
    # Its version when it was last reset, imported or trained.
    base_version: int = 0
    # A bot's.
    name: str | None = None
    # The length of its stored state, which tells how long decoding it will take.
    size: int = field(default=0, compare=False)

    @property
    def person_id(self) -> int | None:
        return self.owner_id if self.owner == Owner.PERSON else None


@dataclass(frozen=True, slots=True)
class Handle:
    """Enough of a learner to have it play. Only a quick one comes with its state."""

    id: int
    version: int
    rule: str
    losing_streak: int
    state: str | None
    # From its last game, as JSON. Only a game's last move needs it, so it is read late.
    last_meter: str | None = None


def handle(tx: Transaction, learner_id: int) -> Handle:
    """A handle on the learner as it is stored. Raises Conflict if it has been deleted."""
    row = tx.execute(
        "SELECT version, rule, coalesce(json_extract(last_report, '$.losing_streak'), 0),"
        " CASE WHEN instr(?, ' ' || rule || ' ') THEN state END,"
        " json_extract(last_report, '$.meter') FROM learners WHERE id = ?",
        (_quick_rules(), learner_id),
    ).fetchone()
    if row is None:
        raise Conflict
    return Handle(learner_id, *row)


@cache
def _quick_rules() -> str:
    return f" {' '.join(rule for rule, kind in KINDS.items() if kind.quick)} "


def state_of(tx: Transaction, held: Handle) -> str:
    return state_at(tx, held.id, held.version)


def state_at(tx: Transaction, learner_id: int, version: int) -> str:
    """Its state. Raises Conflict unless it is still at that version."""
    query = "SELECT state FROM learners WHERE id = ? AND version = ?"
    if (state := first_value(tx, query, (learner_id, version))) is None:
        raise Conflict
    return str(state)


def load(tx: Transaction, learner_id: int) -> StoredLearner | None:
    """A learner, decoded on first use. Raises NotInstalled if its game or rule has gone."""
    row = tx.execute(
        f"SELECT game, rule, version, state, last_report, base_version, {', '.join(Owner)}"
        " FROM learners WHERE id = ?",
        (learner_id,),
    ).fetchone()
    if row is None:
        return None
    game, rule, version, state, report, base, *owner_ids = row
    owner, owner_id = next(pair for pair in zip(Owner, owner_ids, strict=True) if pair[1])
    kind, _ = KINDS[rule], GAMES[game]
    learner, last = Later(decode_learner, state), Later(_report, report)
    name = _name(tx, learner_id) if kind.has_name else None
    return StoredLearner(
        learner_id, owner, owner_id, version, learner, last, base, name, len(state)
    )


def _report(text: str | None) -> Report | None:
    return REPORT.decode(text)


def game_and_rule(tx: Transaction, learner_id: int) -> tuple[str, str]:
    """A learner's game and rule. Raises Conflict if it has been deleted."""
    row = tx.execute("SELECT game, rule FROM learners WHERE id = ?", (learner_id,)).fetchone()
    if row is None:
        raise Conflict
    return row[0], row[1]


def has_state(tx: Transaction, learner_id: int, packed: Packed) -> bool:
    same = "SELECT 1 FROM learners WHERE id = ? AND state = ?"
    return any_row(tx, same, (learner_id, packed.state))


def of_challenge(tx: Transaction, challenge_id: int) -> list[StoredLearner]:
    """The learner that a challenge's students share, or else those of its entries or teams."""
    return [stored for id_ in versions_in(tx, challenge_id) if (stored := load(tx, id_))]


def versions_in(tx: Transaction, challenge_id: int) -> dict[int, int]:
    """The version of each of a challenge's learners, by id."""
    rows = tx.execute(
        "SELECT id, version FROM learners WHERE challenge_id = ?1"
        " OR entry_id IN (SELECT id FROM entries WHERE challenge_id = ?1)"
        " OR team_entry_id IN (SELECT id FROM team_entries WHERE challenge_id = ?1)",
        (challenge_id,),
    )
    return dict(rows.fetchall())


def owned_by(tx: Transaction, owner: Owner, owner_id: int) -> StoredLearner | None:
    """The one learner of an entry, a challenge or an invitation."""
    row = tx.execute(f"SELECT id FROM learners WHERE {owner} = ?", (owner_id,)).fetchone()
    return load(tx, row[0]) if row else None


def chosen(tx: Transaction, person_id: int, game: str) -> StoredLearner | None:
    """The learner that this person plays at this game."""
    row = tx.execute(
        "SELECT learner_id FROM chosen_learners WHERE person_id = ? AND game = ?", (person_id, game)
    ).fetchone()
    return load(tx, row[0]) if row else None


def with_rule(tx: Transaction, person_id: int, game: str, rule: str) -> StoredLearner | None:
    """The person's learner with this rule. Of several, the chosen one, or else the newest."""
    row = tx.execute(
        "SELECT id FROM learners WHERE person_id = ? AND game = ? AND rule = ?"
        " ORDER BY EXISTS (SELECT 1 FROM chosen_learners WHERE learner_id = id) DESC, id DESC",
        (person_id, game, rule),
    ).fetchone()
    return load(tx, row[0]) if row else None


def newest_game(tx: Transaction, person_id: int) -> str | None:
    return first_value(
        tx, "SELECT game FROM learners WHERE person_id = ? ORDER BY id DESC LIMIT 1", (person_id,)
    )


def choose(tx: Transaction, person_id: int, game: str, learner_id: int) -> None:
    tx.execute(
        "INSERT INTO chosen_learners (person_id, game, learner_id) VALUES (?, ?, ?)"
        " ON CONFLICT (person_id, game) DO UPDATE SET learner_id = excluded.learner_id",
        (person_id, game, learner_id),
    )


def create(
    tx: Transaction,
    owner_id: int,
    learner: Learner | Packed,
    owner: Owner = Owner.PERSON,
    bot_name: str | None = None,
) -> StoredLearner:
    """`bot_name` is what to call it, if it is of a kind that has a name."""
    packed = pack(learner)
    learner = packed.learner
    learner_id = insert(
        tx,
        f"INSERT INTO learners ({owner}, game, rule, state, base_state)"
        " VALUES (?1, ?2, ?3, ?4, ?4)",
        (owner_id, learner.game.name, learner.rule, packed.state),
    )
    if learner.has_name:
        if bot_name:
            bots.rename(tx, learner_id, bot_name)
        bots.tell_apart(tx, learner_id)
    name = _name(tx, learner_id) if learner.has_name else None
    return StoredLearner(learner_id, owner, owner_id, 0, learner, name=name)


def _name(tx: Transaction, learner_id: int) -> str | None:
    bot = bots.load(tx, learner_id)
    return bot.name if bot else None


def delete(tx: Transaction, learner_id: int) -> None:
    tx.execute("DELETE FROM learners WHERE id = ?", (learner_id,))


def require_unchanged(tx: Transaction, stored: StoredLearner | Handle) -> None:
    row = tx.execute("SELECT version FROM learners WHERE id = ?", (stored.id,)).fetchone()
    if row != (stored.version,):
        raise Conflict


def save_lesson(tx: Transaction, held: Handle, state: str, report: Report) -> int:
    """Save the state of a learner that has just learned from one game. Returns its new version."""
    require_unchanged(tx, held)
    tx.execute(
        "UPDATE learners SET version = version + 1, state = ?, last_report = ? WHERE id = ?",
        (state, REPORT.encode(report), held.id),
    )
    return held.version + 1


def save_rehearsal(tx: Transaction, held: Handle, state: str) -> None:
    """Save a rehearsed learner. Its last report stays, so the next meter shows the gain."""
    require_unchanged(tx, held)
    tx.execute(
        "UPDATE learners SET version = ?1, base_version = ?1, state = ?2, base_state = ?2"
        " WHERE id = ?3",
        (held.version + 1, state, held.id),
    )


def replace_state(tx: Transaction, stored: StoredLearner | Handle, state: str) -> None:
    """Save a state that did not come from a stored game's lesson. Raises Conflict if stale."""
    require_unchanged(tx, stored)
    tx.execute(
        "UPDATE learners SET version = ?1, base_version = ?1, state = ?2, base_state = ?2,"
        " last_report = NULL WHERE id = ?3",
        (stored.version + 1, state, stored.id),
    )


def replace(tx: Transaction, stored: StoredLearner, learner: Learner | Packed) -> StoredLearner:
    """Put `learner` in its place, as a reset does."""
    packed = pack(learner)
    replace_state(tx, stored, packed.state)
    rehearsals.drop(tx, stored.id)
    version = stored.version + 1
    return StoredLearner(
        stored.id,
        stored.owner,
        stored.owner_id,
        version,
        packed.learner,
        None,
        version,
        stored.name,
    )

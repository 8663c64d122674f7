"""The game as a ballot on each student's device, and as an exhibit on the wall."""

from bot.chat.screen import Screen
from bot.school.projector.exhibits import Exhibit
from bot.school.room.commands.ballots import BallotKind
from bot.school.voting import operations, rules
from bot.school.voting.rules import State
from bot.school.voting.screens import chat, phrases, wall
from storage.ballots import Ballot
from storage.classes import Class
from storage.database import Transaction


def _on_device(tx: Transaction, ballot: Ballot, choice: int | None) -> Screen:
    state = operations.for_voter(tx, ballot)
    return chat.on_device(state, choice) if state else chat.stopped()


def _label(tx: Transaction, ballot: Ballot, choice: int) -> str:
    state = operations.for_voter(tx, ballot)
    assert state  # its ballot is open
    return phrases.labels(state)[choice]


def _fetch(tx: Transaction, school_class: Class, key: str, now: float) -> State | None:
    return operations.current(tx, school_class.id)


BALLOT = BallotKind(rules.NAME, _on_device, _label, operations.note_vote)
EXHIBIT = Exhibit(rules.NAME, phrases.TITLE, _fetch, wall.panel, chat.in_group)

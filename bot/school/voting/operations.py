"""What a teacher can do to the room's game, and the steps that follow by themselves."""

from dataclasses import replace
from random import Random

from bot.school.classes.operations import projecting
from bot.school.classes.operations.errors import ClassCause, NotAllowed
from bot.school.classes.operations.permissions import taught_class
from bot.school.projector import operations as wall
from bot.school.room import ballots as room
from bot.school.voting import rules
from bot.school.voting.rules import State
from engine.games import GAMES
from engine.learners import new_learner
from engine.match import Match
from storage import ballots, classes, groups, learners, matches, room_games
from storage.ballots import Ballot, Tally
from storage.database import Transaction
from storage.learners import Owner
from storage.matches import Kind, Occupant, Origin, Status, StoredMatch
from storage.room_games import RoomGame, Stage


def start(tx: Transaction, actor_id: int, class_id: int, game: str, now: float) -> None:
    """Opens a game's first vote, and puts it up. One that is under way is only put up again."""
    taught_class(tx, actor_id, class_id)
    if game not in rules.RULES:
        raise NotAllowed(ClassCause.NOT_FOUND)
    old = room_games.load(tx, class_id)
    if old and old.is_under_way and matches.game_of(tx, old.match_id) == game:
        match_id = old.match_id
        room.tell(tx, _ballot(tx, old), now, in_chats=old.stage == Stage.VOTING)
    else:
        if old:
            _abandon(tx, old)
        stored = _new_match(tx, class_id, game)
        match_id = stored.id
        _open_vote(tx, class_id, stored, now)
    wall.show(tx, actor_id, class_id, rules.NAME, str(match_id), now)


def close_vote(
    tx: Transaction, actor_id: int, class_id: int, now: float, ballot_id: int | None = None
) -> bool:
    """Closes the open vote, or only that one, and says whether it did. No votes is a tie."""
    taught_class(tx, actor_id, class_id)
    state = current(tx, class_id)
    if not (state and state.game.stage == Stage.VOTING):
        return False
    if ballot_id not in (None, state.game.ballot_id):
        return False
    _count(tx, state, now)
    return True


def stop(tx: Transaction, actor_id: int, class_id: int, now: float) -> None:
    """Takes the game down. If it is unfinished, it teaches the machine nothing."""
    school_class = taught_class(tx, actor_id, class_id)
    if (game := room_games.load(tx, class_id)) is None or game.stage == Stage.STOPPED:
        return
    _abandon(tx, game)
    enter(tx, game, Stage.STOPPED, now)
    if (ballot := _ballot(tx, game)).is_open:
        room.close(tx, ballot, now)
    projecting.take_down(tx, school_class, now, rules.NAME)


def start_afresh(tx: Transaction, actor_id: int, class_id: int, game: str, now: float) -> None:
    """Deletes the class's machine for that game, and starts a game against a new one."""
    stop(tx, actor_id, class_id, now)
    groups.delete_machine(tx, room_games.group_of(tx, class_id), game)
    start(tx, actor_id, class_id, game, now)


# The rest check nobody.


def current(tx: Transaction, class_id: int) -> State | None:
    """The class's latest game, even if it has been stopped."""
    game = room_games.load(tx, class_id)
    stored = matches.load(tx, game.match_id) if game else None
    return State(game, stored, ballots.tally(tx, _ballot(tx, game))) if game and stored else None


def for_voter(tx: Transaction, ballot: Ballot) -> State | None:
    """The same, but an open vote is not counted: a device shows no count, and all ask at once."""
    game = room_games.load(tx, ballot.class_id)
    if not (game and game.ballot_id == ballot.id and ballot.is_open):
        return current(tx, ballot.class_id)
    stored = matches.load(tx, game.match_id)
    return State(game, stored, Tally((), 0)) if stored else None


def note_vote(tx: Transaction, ballot: Ballot, now: float) -> None:
    """Runs in each vote's commit, so the last vote closes the ballot, once."""
    wall.changed(tx, ballot.class_id)
    if ballots.tally(tx, ballot).is_complete and (state := current(tx, ballot.class_id)):
        _count(tx, state, now)


def enter(tx: Transaction, game: RoomGame, stage: Stage, now: float) -> None:
    """Moves on to any stage but a vote."""
    due_at = now + rules.SECONDS[stage] if stage in rules.SECONDS else None
    room_games.save(tx, replace(game, stage=stage, due_at=due_at))
    wall.changed(tx, game.class_id)


def next_turn(tx: Transaction, game: RoomGame, stored: StoredMatch, now: float) -> None:
    """Once the machine's reply has been shown: the result, the only move, or the next vote."""
    match = stored.match
    if match.outcome:
        enter(tx, game, Stage.FINISHED, now)
        room.tell(tx, _ballot(tx, game), now, in_chats=True)
    elif len(moves := rules.options(match, match.ply)) == 1:
        enter(tx, replace(game, ply=match.ply, move=moves[0]), Stage.COUNTED, now)
        room.tell(tx, _ballot(tx, game), now)
    else:
        _open_vote(tx, game.class_id, stored, now)


def _new_match(tx: Transaction, class_id: int, name: str) -> StoredMatch:
    game, group_id = GAMES[name], room_games.group_of(tx, class_id)
    machine = groups.machine(tx, group_id, name) or learners.create(
        tx, group_id, new_learner(game, rules.RULES[name]), Owner.GROUP
    )
    seats = Occupant(), Occupant(learner_id=machine.id)
    origin = Origin(Kind.GROUP, group_id=group_id)
    return matches.create(tx, Match.begin(game, game.start()), seats, name, origin)


def _open_vote(tx: Transaction, class_id: int, stored: StoredMatch, now: float) -> None:
    ply = stored.match.ply
    options = len(rules.options(stored.match, ply))
    ballot = room.open_ballot(tx, class_id, rules.NAME, stored.id, options, now)
    due_at = now + rules.SECONDS[Stage.VOTING] if classes.load(tx, class_id).is_demo else None
    room_games.save(tx, RoomGame(class_id, stored.id, ballot.id, Stage.VOTING, ply, None, due_at))
    wall.changed(tx, class_id)


def _count(tx: Transaction, state: State, now: float) -> None:
    game = state.game
    room.close(tx, _ballot(tx, game), now)
    # Nobody can choose the instant at which a vote closes, so it breaks a tie fairly.
    move = rules.winner(state.options, state.tally, Random(f"{game.ballot_id} {now}"))
    enter(tx, replace(game, move=move), Stage.COUNTED, now)


def _abandon(tx: Transaction, game: RoomGame) -> None:
    if (stored := matches.load(tx, game.match_id)) and stored.status == Status.OPEN:
        matches.abandon(tx, stored)


def _ballot(tx: Transaction, game: RoomGame) -> Ballot:
    ballot = ballots.load(tx, game.ballot_id)
    assert ballot
    return ballot

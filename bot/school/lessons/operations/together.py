"""The steps in which the whole room does one thing: a question, a game or the Bead Lab."""

from dataclasses import dataclass, replace
from itertools import accumulate

from bot.i18n import Words
from bot.school.beadlab import operations as lab
from bot.school.lessons.operations.plan import Activity, Beat, Classroom, NothingToShow, NoVotesYet
from bot.school.projector import operations as wall
from bot.school.room import operations as questions
from bot.school.room.rules import KIND, Asking, for_every_reader
from bot.school.voting import operations as voting
from bot.school.voting import rules as voting_rules
from storage import ballots, bead_labs, class_lessons, room_games
from storage.room_questions import RoomQuestion, Stage

PLAY_AGAIN = "again"
# A vote that nobody is in ends with a random move, so a hasty Next must not close it.
EMPTY_VOTE_SECONDS = 10


@dataclass(frozen=True)
class AskRoom(Activity):
    question: Words
    options: tuple[Words, ...]
    # An index into its options.
    right: int
    why: Words
    # Whether it stops at its bars, and leaves the answer to a later `ShowAnswer`.
    is_prediction: bool = False

    def start(self, room: Classroom, minutes: int) -> int:
        return questions.ask(*room.acting, for_every_reader(self._written), room.now).ballot.id

    def _written(self) -> RoomQuestion:
        options = [*map(str, self.options)]
        return RoomQuestion.plain(str(self.question), options, self.right, str(self.why))

    def show(self, room: Classroom, subject_id: int) -> None:
        _put_back(room, subject_id)

    def beat(self, room: Classroom, subject_id: int) -> Beat | None:
        if (asking := asking_of(room, subject_id)) is None or asking.next_stage is None:
            return None
        if asking.next_stage == Stage.BARS:
            return Beat.CLOSE_QUESTION
        return None if self.is_prediction else Beat.SHOW_ANSWER

    def advance(self, room: Classroom, subject_id: int) -> None:
        questions.advance(*room.acting, room.now)

    def stop(self, room: Classroom, subject_id: int) -> None:
        if self.is_prediction:
            questions.show(*room.acting, Stage.BARS, room.now, ballot_id=subject_id)
        else:
            questions.finish(*room.acting, room.now, subject_id)


@dataclass(frozen=True)
class ShowAnswer(Activity):
    """The answer to the prediction that was asked in that step of that lesson."""

    lesson: int
    step: str

    def start(self, room: Classroom, minutes: int) -> int:
        subjects = class_lessons.subjects(room.tx, room.school_class.id, self.lesson)
        asking = asking_of(room, subjects.get(self.step) or 0)
        if asking is None or asking.is_done:
            raise NothingToShow
        return questions.show_answer(*room.acting, room.now).ballot.id

    def show(self, room: Classroom, subject_id: int) -> None:
        _put_back(room, subject_id)

    def stop(self, room: Classroom, subject_id: int) -> None:
        questions.finish(*room.acting, room.now, subject_id)


def asking_of(room: Classroom, ballot_id: int) -> Asking | None:
    """That question, unless the class has since been asked another."""
    asking = questions.current(room.tx, room.school_class.id)
    return asking if asking and asking.ballot.id == ballot_id else None


def _put_back(room: Classroom, ballot_id: int) -> None:
    if asking_of(room, ballot_id):
        wall.show(*room.acting, KIND, str(ballot_id), room.now)


@dataclass(frozen=True)
class RoomGame(Activity):
    game: str

    def state(self, room: Classroom) -> voting_rules.State | None:
        """The class's game, if it is this one and has not been taken down."""
        state = voting.current(room.tx, room.school_class.id)
        is_up = state and state.game.stage != room_games.Stage.STOPPED
        return state if state and is_up and state.match.game.name == self.game else None

    def start(self, room: Classroom, minutes: int) -> int:
        voting.start(*room.acting, self.game, room.now)
        return 0

    def show(self, room: Classroom, subject_id: int) -> None:
        if state := self.state(room):
            wall.show(*room.acting, voting_rules.NAME, str(state.game.match_id), room.now)

    def beat(self, room: Classroom, subject_id: int) -> Beat | None:
        return Beat.CLOSE_VOTE if (state := self.state(room)) and state.game.is_under_way else None

    def advance(self, room: Classroom, subject_id: int) -> None:
        if (state := self.state(room)) is None:
            return
        game = state.game
        if game.stage != room_games.Stage.VOTING:
            room_games.save(room.tx, replace(game, due_at=room.now))
            return
        ballot = ballots.load(room.tx, game.ballot_id)
        has_waited = ballot and abs(room.now - ballot.told_at) >= EMPTY_VOTE_SECONDS
        if not (state.tally.voted or has_waited):
            raise NoVotesYet
        voting.close_vote(*room.acting, room.now)

    def operate(self, room: Classroom, subject_id: int, verb: str) -> None:
        if verb == PLAY_AGAIN:
            self.start(room, 0)

    def stop(self, room: Classroom, subject_id: int) -> None:
        if self.state(room):
            voting.stop(*room.acting, room.now)


@dataclass(frozen=True)
class BeadLab(Activity):
    """New cups, which play one batch of games at each Next."""

    against: str
    batches: tuple[int, ...]

    def start(self, room: Classroom, minutes: int) -> int:
        return lab.open_lab(*room.acting, room.now, fresh=True).seed

    def show(self, room: Classroom, subject_id: int) -> None:
        lab.open_lab(*room.acting, room.now)

    def next_batch(self, room: Classroom, subject_id: int) -> int:
        """0 once all are played, or if the teacher has turned the lab to something else."""
        held = bead_labs.load(room.tx, room.school_class.id)
        if held is None or held.seed != subject_id:
            return 0
        if any(each.against != self.against for each in held.batches):
            return 0
        totals = zip(self.batches, accumulate(self.batches), strict=True)
        return next((games for games, total in totals if total > held.games), 0)

    def beat(self, room: Classroom, subject_id: int) -> Beat | None:
        return Beat.PLAY_GAMES if self.next_batch(room, subject_id) else None

    def advance(self, room: Classroom, subject_id: int) -> None:
        lab.play(*room.acting, self.next_batch(room, subject_id), self.against, room.now)

    def operate(self, room: Classroom, subject_id: int, verb: str) -> None:
        lab.operate(*room.acting, verb, room.now)

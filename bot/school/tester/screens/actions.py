"""The tester's buttons. They carry only what the student chose, and so give nothing away."""

from dataclasses import dataclass

from bot.chat.actions import Action


@dataclass(frozen=True)
class AtBench(Action):
    """A student's press, which counts only if they are still where they were when it was shown."""

    challenge_id: int
    # The program's number, and how many runs had been made on it.
    number: int
    runs: int


@dataclass(frozen=True)
class ShowBench(AtBench):
    code = "tbench"


@dataclass(frozen=True)
class PickArea(AtBench):
    code = "tarea"
    area: str


@dataclass(frozen=True)
class PickInput(AtBench):
    code = "tinput"
    area: str
    value: str


@dataclass(frozen=True)
class Expect(AtBench):
    code = "trun"
    area: str
    value: str
    expected: str


@dataclass(frozen=True)
class AskVerdict(AtBench):
    code = "tjudge"


@dataclass(frozen=True)
class GiveVerdict(AtBench):
    code = "tverdict"
    # Empty to pass the program.
    fault: str


@dataclass(frozen=True)
class ShowPrograms(Action):
    """For a teacher."""

    code = "tprograms"
    member_id: int
    challenge_id: int
    # 0 for a line on each.
    number: int = 0


@dataclass(frozen=True)
class ShowFindings(Action):
    """For a teacher."""

    code = "tfindings"
    challenge_id: int

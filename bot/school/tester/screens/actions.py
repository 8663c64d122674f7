"""The tester's buttons. They carry only what the student chose, and so give nothing away."""

from bot.chat.actions import Action


class AtBench(Action):
    """A student's press, which counts only if they are still where they were when it was shown."""

    challenge_id: int
    # The program's number, and how many runs had been made on it.
    number: int
    runs: int


class ShowBench(AtBench, code="tbench"):
    """Back to the program under test."""


class PickArea(AtBench, code="tarea"):
    area: str


class PickInput(AtBench, code="tinput"):
    area: str
    value: str


class Expect(AtBench, code="trun"):
    area: str
    value: str
    expected: str


class AskVerdict(AtBench, code="tjudge"):
    """Open the list of verdicts."""


class GiveVerdict(AtBench, code="tverdict"):
    # Empty to pass the program.
    fault: str


class ShowPrograms(Action, code="tprograms"):
    """A teacher's look at one student's programs."""

    member_id: int
    challenge_id: int
    # 0 for a line on each.
    number: int = 0


class ShowFindings(Action, code="tfindings"):
    """A teacher's look at how the whole class judged each fault."""

    challenge_id: int

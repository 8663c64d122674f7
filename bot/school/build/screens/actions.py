"""The buttons of /build. They carry only what the student chose, and so give nothing away."""

from bot.chat.actions import Action


class OnLog(Action):
    # 0 for the sender's own log.
    challenge_id: int


class CarryOn(OnLog, code="bgo"):
    """Back to where the student had got to."""


class ShowPrompt(OnLog, code="bprompt"):
    """The full prompt, again."""


class AskForFile(OnLog, code="bfile"):
    """How to send a file."""


class ShowFinds(OnLog, code="bfinds"):
    page: int = 0


class ShowLog(OnLog, code="blog"):
    # Counted from the newest versions.
    page: int = 0


class Change(OnLog):
    """A press that counts only if the log is as it was when the button was shown."""

    revision: int


class AddDetail(Change, code="badd"):
    detail: str


class StartTesting(Change, code="btest"):
    """They have a page."""


class Expect(Change, code="bexpect"):
    # Empty to take it back.
    expected: str


class Report(Change, code="bsaw"):
    seen: str


class Undo(Change, code="bundo"):
    """Say again what the page did in the last test."""


class Recheck(Change, code="bcheck"):
    """Try the failed tests again."""


class LogVersion(Change, code="bdone"):
    """End this version's testing."""


class NewVersion(Change, code="bnew"):
    """Start on the page that the last request brought."""


class ShowStudentLog(Action, code="bstudent"):
    """A teacher's look at one student's log."""

    member_id: int
    challenge_id: int
    page: int = 0


class ShowFindings(Action, code="bfindings"):
    """A teacher's look at what the whole class found."""

    challenge_id: int

"""The game on a student's device, and in the class's group.

A chat can miss a stage, so each screen tells the whole of the last turn.
"""

from bot.chat.screen import Button, Purpose, Rows, Screen, Tone, rows_of
from bot.chat.text import Part, Text, block, bold, join, lines, paragraphs
from bot.i18n import _
from bot.play.screens import narration
from bot.school.room.screens.actions import Vote
from bot.school.voting.rules import CLASS_SEAT, MACHINE_SEAT, State
from bot.school.voting.screens import phrases, teacher
from bot.views.machines import BY_RULE
from bot.views.voice import say
from storage.room_games import Stage

BAR_LENGTH = 10


def on_device(state: State, choice: int | None) -> Screen:
    stage, figure = state.game.stage, phrases.figure(state)
    if stage == Stage.STOPPED:
        return stopped()
    if stage == Stage.VOTING:
        top = lines(
            phrases.heading(state), _last_turn(state, with_cup=False) or phrases.rules_of(state)
        )
        foot = lines(
            bold(phrases.headline(state))
            if choice is None
            else bold(_("Your vote: {move}", move=phrases.labels(state)[choice])),
            None if choice is None else _("You can change it until the vote closes."),
        )
    elif stage == Stage.FINISHED:
        top, foot = phrases.heading(state), lines(_news(state), phrases.learned(state))
    else:
        is_its_turn = stage == Stage.COUNTED and not phrases.seen(state).outcome
        top = phrases.heading(state)
        foot = lines(_news(state), _("Now watch the machine.") if is_its_turn else None)
    text = paragraphs(top, figure.written, foot)
    purpose = Purpose.PLAYING if state.game.is_under_way else Purpose.TELLING
    return Screen(text, _moves(state, choice), board=figure, purpose=purpose)


def in_group(state: State) -> Screen:
    stage = state.game.stage
    if stage == Stage.STOPPED:
        return stopped()
    has_bars = stage in (Stage.VOTING, Stage.COUNTED) and not state.is_forced
    text = paragraphs(
        lines(phrases.heading(state), None if state.game.ply else phrases.rules_of(state)),
        _last_turn(state, with_cup=True),
        phrases.figure(state).written,
        lines(_news(state), _bars(state) if has_bars else None),
        _lesson(state) if stage == Stage.FINISHED else None,
    )
    return Screen(text, [*_moves(state, None), teacher.public_buttons(state)])


def stopped() -> Screen:
    return say(_("The class's game against the machine has ended. Thanks for voting!"))


def _news(state: State) -> Text:
    return lines(bold(phrases.headline(state)), phrases.detail(state))


def _last_turn(state: State, with_cup: bool) -> Text:
    """The class's last move and the machine's reply, once the room has seen both."""
    match = phrases.seen(state)
    own = [ply for ply, turn in enumerate(match.turns) if turn.seat == CLASS_SEAT]
    if not own or state.game.stage in (Stage.COUNTED, Stage.OPENED):
        return Text()
    if with_cup:
        return narration.turns(phrases.board_of(state, match), own[-1], match.ply)
    view = phrases.view_of(state)
    told = (
        view.told(turn.move, match.seen_by(CLASS_SEAT, after), phrases.CALLED[turn.seat])
        for after, turn in enumerate(match.turns[-2:], start=match.ply - 1)
    )
    return join(" ", told)


def _lesson(state: State) -> Part:
    report = state.stored.seats[MACHINE_SEAT].report
    if not (report and report.lesson):
        return None
    changes = BY_RULE[report.rule].lesson(state.match, MACHINE_SEAT, report.rule, report.lesson)
    return lines(changes, phrases.score(state))


def _bars(state: State) -> Text:
    voted = state.tally.voted or 1
    return block(
        f"{label} {'█' * round(BAR_LENGTH * count / voted):░<{BAR_LENGTH}} {count}"
        for label, count in zip(phrases.labels(state), state.tally.counts, strict=True)
    )


def _moves(state: State, choice: int | None) -> Rows:
    if state.game.stage != Stage.VOTING:
        return []
    buttons = [
        Button(
            label,
            Vote(state.game.ballot_id, at),
            Tone.PRIMARY if choice in (None, at) else Tone.NORMAL,
        )
        for at, label in enumerate(phrases.labels(state))
    ]
    return rows_of(buttons, widest=3)

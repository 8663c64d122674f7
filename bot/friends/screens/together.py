"""The board that a whole group shares, its result, and what is said to one presser."""

from collections.abc import Sequence
from dataclasses import replace

from bot.chat.actions import Action, Run
from bot.chat.screen import Button, Screen, Tone
from bot.chat.text import Text, bold, fill, inline, join, lines, nfill, paragraphs, quoted
from bot.friends.rules.together import GROUP_SEAT, MACHINE_SEAT
from bot.friends.screens.tables import all_named
from bot.i18n import _, lazy, ngettext
from bot.play.screens import board as boards
from bot.play.screens import hunt, meter, narration
from bot.play.screens.groups import challenge_someone
from bot.play.screens.seated import Board, BoardOptions
from bot.views.actions import OpenCups
from bot.views.cupboard import compare
from bot.views.games import MATCHBOX_VIEWS, VIEWS
from bot.views.games.base import CupSaying
from bot.views.machines import BY_RULE
from bot.views.machines.matchbox import chance_of
from bot.views.participants import IT, THE_MACHINE, UNNAMED, Participant
from bot.views.voice import say
from engine.assessment import Report
from engine.evidence import BeadDraw
from engine.game import Move, Outcome
from engine.learners.matchbox import Matchbox
from storage import groups
from storage.matches import StoredMatch

NAME_LENGTH = 24
# Translators: The {who} of "{who} took 2.", so use a singular noun, such as "the group".
_EVERYONE = Participant(lazy("you", context="a whole group"))
# Where the usual prompt names a piece that a written board does not have.
# Translators: W is the letter that stands for the group's pawns on the board. Keep it.
_PROMPTS = {"hexapawn": lazy("Your move. You are W, moving up.")}
_PICKED = CupSaying(
    # Translators: "It" is a machine, and {move} is the bead's label, such as "take 2".
    cup=lazy("It picked a bead from cup {cup} without looking: {move}."),
    box=lazy("It picked a bead from box {cup} without looking: {move}."),
    position=lazy("It picked a bead from the cup for “{cup}” without looking: {move}."),
)


class PlayAgainTogether(Action, code="gagain"):
    """Turns a finished game's message into the next game's board."""

    match_id: int


class AskGroupHint(Action, code="ghint"):
    match_id: int


class AskGroupWhy(Action, code="gwhy"):
    match_id: int


def play(game: str) -> Button:
    return Button(
        _("Play {game} together", game=VIEWS[game].title), Run(f"/together {game}"), Tone.PRIMARY
    )


def board_options(
    stored: StoredMatch, moves: Sequence[groups.Move], onward: str | None
) -> BoardOptions:
    """`onward` is the next game to teach, if this one's machine has finished learning."""
    why, last = Button(_("Why?"), AskGroupWhy(stored.id)), _names(moves[-1:])
    options = BoardOptions(
        heading=_("everyone v this group's machine"),
        called=(_EVERYONE, THE_MACHINE),
        brief=_("Anyone here may move, and the first tap counts. Each game teaches the machine."),
        addressee=fill("{name} moved last. Anyone may go next.", name=last) if last else None,
        shared=True,
        tools=[Button(_("Hint"), AskGroupHint(stored.id)), *([why] if stored.match.ply else [])],
    )
    if not stored.match.outcome:
        return options
    return replace(
        options,
        footer=_credit(stored.seats[MACHINE_SEAT].report, _names(moves)),
        again=Button(_("Play again"), PlayAgainTogether(stored.id), Tone.PRIMARY),
        tools=[why, Button(_("Cups"), OpenCups(stored.seats[MACHINE_SEAT].learner_id or 0))],
        offers=[[replace(play(onward), tone=Tone.NORMAL)]] if onward else [],
    )


def show(board: Board) -> Screen:
    # Without cells: picking a piece up would cost an edit, and move the keys under other thumbs.
    screen = replace(boards.show(board), board=None, spare_sketch=None)
    outcome = board.match.outcome
    return replace(screen, text=_result(board, outcome) if outcome else _under_way(board))


def _under_way(board: Board) -> Text:
    match, view, options = board.match, board.view, board.options
    own = [ply for ply, turn in enumerate(match.turns) if turn.seat == GROUP_SEAT]
    heading = join(" · ", [bold(view.title), options.heading])
    prompt = _PROMPTS.get(match.game.name) or view.prompt(match.seen_by(GROUP_SEAT))
    return paragraphs(
        heading if own else lines(heading, view.rules, options.brief),
        narration.turns(board, max(own, default=0), match.ply),
        boards.position(match, GROUP_SEAT, match.ply),
        lines(options.addressee, prompt),
    )


def _result(board: Board, outcome: Outcome) -> Text:
    match, report = board.match, board.opponent.report
    assert report
    view, lesson = BY_RULE[report.rule], report.lesson
    learned = view.in_a_sentence(match, MACHINE_SEAT, lesson) if lesson else view.untaught
    return paragraphs(
        boards.position(match, GROUP_SEAT, match.ply),
        lines(_verdict(board, outcome), board.options.footer, learned),
        hunt.count(report) or meter.show(report.meter),
    )


def _verdict(board: Board, outcome: Outcome) -> Text:
    if outcome.winner is None:
        headline, sides = _("A draw."), (_EVERYONE, IT)
    elif outcome.winner == GROUP_SEAT:
        headline, sides = _("You win!", context="to a whole group"), (_EVERYONE, UNNAMED)
    else:
        headline, sides = _("The machine wins."), (IT, _EVERYONE)
    return inline(bold(headline), " ", board.view.ending(outcome.reason, *sides))


def _credit(report: Report | None, names: Text) -> Text | None:
    if not (report and names):
        return None
    gone = (report.weak_beads_before or 0) - (report.weak_beads or 0)
    if gone == 1:
        # Translators: {names} lists one or more players, so use a form that suits any number.
        return fill("{names} knocked out 1 weak bead.", names=names)
    if gone > 1:
        # Translators: {names} lists one or more players, so use a form that suits any number.
        return nfill(
            "{names} knocked out {n} weak bead, counting any it can no longer reach.",
            "{names} knocked out {n} weak beads, counting any it can no longer reach.",
            gone,
            names=names,
        )
    # Translators: {names} lists one or more players.
    return fill("Played by {names}.", names=names)


def named(name: str) -> Text:
    """A player's name, which may have had nothing visible in it."""
    return quoted(name, NAME_LENGTH) if name else lines(_("Someone"))


def _names(moves: Sequence[groups.Move]) -> Text:
    """Those who made these moves, each once, apart from anyone who has been forgotten."""
    players = {each.person_id: named(each.name) for each in moves if each.name is not None}
    return all_named([*players.values()])


def celebration(learner: Matchbox, report: Report, onward: str | None) -> Screen:
    game, games = VIEWS[learner.game.name].title, report.record.games
    if report.cracked is None:
        headline = _("🏆 This group's {game} machine is unbeatable. You did it!", game=game)
        after = _("Before: it knew only the rules → After: unbeatable")
    else:
        headline = _(
            "🏆 This group's {game} machine has cracked every pile. You did it!", game=game
        )
        after = _("Before: it knew only the rules → After: every pile cracked")
    text = lines(
        bold(headline),
        # Translators: How many games were needed.
        ngettext("It took {n} game.", "It took {n} games.", games),
        _("Next, a {game} machine that knows only the rules.", game=VIEWS[onward].title)
        if onward
        else _("That was the last of its machines."),
    )
    sketch = compare(learner.blank(), learner).before_and_after(
        "unbeatable.png", after, _("changed by your games")
    )
    table = Button(_("Who taught it most?"), Run("/leaderboard"))
    return Screen(text, [[table], [play(onward) if onward else challenge_someone()]], sketch=sketch)


def hint(board: Board, move: Move) -> Screen:
    # Translators: A hint. {move} is a button's label, such as "Take 2".
    return say(_("Try {move}", move=board.view.label(move)))


def why(board: Board) -> Screen:
    """The machine's last choice, in the few words that fit a pop-up."""
    view = MATCHBOX_VIEWS[board.match.game.name]
    for turn in reversed(board.match.turns):
        if isinstance(draw := turn.why, BeadDraw) and draw.drawn:
            picked = view.of_cup_in_play(_PICKED, draw.cup, move=view.bead_name(turn.move))
            return say(lines(picked, chance_of(draw)))
    return say(_("It has had no choice to make in this game."))


def too_late(first: groups.Move | None, is_own: bool) -> Screen:
    if is_own:
        return say(_("Your move is already in, so that tap changed nothing."))
    if name := _names([first] if first else []):
        return say(fill("{name} got there first, so your tap changed nothing.", name=name))
    return say(_("Someone got there first, so your tap changed nothing."))


def just_opened() -> Screen:
    return say(_("The board has just been opened. Make a move on it!"))


def is_over() -> Screen:
    return say(_("That game is over. `/together` shows the newest board."))


def no_resigning() -> Screen:
    return say(_("This game is the whole group's, so nobody can resign it."))


def only_in_its_group() -> Screen:
    return say(_("That board can be played only in its own group."))


def for_a_class() -> Screen:
    return say(_("This group is a class's, so its teacher chooses what it plays: [/challenge]"))


def needs_a_group(in_browser: bool) -> Screen:
    text = (
        _(
            "Playing together needs a Telegram group or a Discord server that has this bot. "
            "Here, you can challenge a friend."
        )
        if in_browser
        else _(
            "Add me to a group, and send `/together` there. Everyone shares one board, and "
            "teaches one machine. Here, you can challenge a friend."
        )
    )
    return Screen(lines(text), [[replace(challenge_someone(), tone=Tone.PRIMARY)]])


def not_a_member() -> Screen:
    text = _(
        "This chat can have its own machine once I am added to it. You can still play a friend."
    )
    return Screen(lines(text), [[replace(challenge_someone(), tone=Tone.PRIMARY)]])

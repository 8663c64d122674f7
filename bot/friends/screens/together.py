"""The board that a whole group shares, its result, and what is said to one presser."""

from collections.abc import Sequence
from dataclasses import replace

from bot.chat.actions import Action, Run
from bot.chat.screen import Button, Screen, Tone
from bot.chat.text import Text, bold, fill, join, lines, paragraphs, quoted
from bot.friends.rules.together import GROUP_SEAT, MACHINE_SEAT
from bot.play.screens import board as boards
from bot.play.screens import hunt, meter
from bot.play.screens.board import Board, BoardOptions
from bot.play.screens.groups import CHALLENGE_SOMEONE
from bot.views import words
from bot.views.actions import OpenCups
from bot.views.cupboard import compare
from bot.views.games import MATCHBOX_VIEWS, VIEWS
from bot.views.machines import BY_RULE
from bot.views.machines.matchbox import chance_of
from bot.views.participants import YOU, Participant
from bot.views.voice import say
from engine.assessment import Report
from engine.evidence import BeadDraw
from engine.game import Ending, Move, Outcome
from engine.learners.matchbox import Matchbox
from storage import groups
from storage.matches import StoredMatch

NAME_LENGTH = 24
# Where the usual prompt names a piece that a written board does not have.
_PROMPTS = {"hexapawn": "Your move. You are W, moving up."}


class PlayAgainTogether(Action, code="gagain"):
    """Turns a finished game's message into the next game's board."""

    match_id: int


class AskGroupHint(Action, code="ghint"):
    match_id: int


class AskGroupWhy(Action, code="gwhy"):
    match_id: int


def play(game: str) -> Button:
    return Button(f"Play {VIEWS[game].title} together", Run(f"/together {game}"), Tone.PRIMARY)


def board_options(
    stored: StoredMatch, moves: Sequence[groups.Move], onward: str | None
) -> BoardOptions:
    """`onward` is the next game to teach, if this one's machine has finished learning."""
    why, last = Button("Why?", AskGroupWhy(stored.id)), _names(moves[-1:])
    options = BoardOptions(
        heading="everyone v this group's machine",
        called=(YOU, Participant("the machine")),
        brief="Anyone here may move, and the first tap counts. Each game teaches the machine.",
        addressee=fill("{name} moved last. Anyone may go next.", name=last) if last else None,
        shared=True,
        tools=[Button("Hint", AskGroupHint(stored.id)), *([why] if stored.match.ply else [])],
    )
    if not stored.match.outcome:
        return options
    return replace(
        options,
        footer=_credit(stored.seats[MACHINE_SEAT].report, _names(moves)),
        again=Button("Play again", PlayAgainTogether(stored.id), Tone.PRIMARY),
        tools=[why, Button("Cups", OpenCups(stored.seats[MACHINE_SEAT].learner_id or 0))],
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
        boards.turns(board, max(own, default=0), match.ply),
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
        headline, sides = "A draw.", ("", "")
    elif outcome.winner == GROUP_SEAT:
        headline, sides = "You win!", ("you", "it")
    else:
        headline, sides = "The machine wins.", ("it", "you")
    is_resigned = outcome.reason == Ending.RESIGNED
    reason = "it resigned" if is_resigned else board.view.ending(outcome.reason, *sides)
    return fill("{headline} {reason}.", headline=bold(headline), reason=words.sentence(reason))


def _credit(report: Report | None, names: Text) -> Text | None:
    if not (report and names):
        return None
    gone = (report.weak_beads_before or 0) - (report.weak_beads or 0)
    if gone == 1:
        return fill("{names} knocked out 1 weak bead.", names=names)
    if gone > 1:
        template = "{names} knocked out {gone} weak beads, counting any it can no longer reach."
        return fill(template, names=names, gone=gone)
    return fill("Played by {names}.", names=names)


def named(name: str) -> Text:
    """A player's name, which may have had nothing visible in it."""
    return quoted(name, NAME_LENGTH) if name else lines("Someone")


def _names(moves: Sequence[groups.Move]) -> Text:
    """Those who made these moves, each once, apart from anyone who has been forgotten."""
    players = {each.person_id: named(each.name) for each in moves if each.name is not None}
    if len(players) < 2:
        return join("", players.values())
    *others, last = players.values()
    return fill("{others} and {last}", others=join(", ", others), last=last)


def celebration(learner: Matchbox, report: Report, onward: str | None) -> Screen:
    if report.cracked is None:
        headline = "🏆 This group's {game} machine is unbeatable. You did it!"
        after = "Before: it knew only the rules → After: unbeatable"
    else:
        headline = "🏆 This group's {game} machine has cracked every pile. You did it!"
        after = "Before: it knew only the rules → After: every pile cracked"
    text = lines(
        bold(headline.format(game=VIEWS[learner.game.name].title)),
        f"It took {words.count(report.record.games, 'game')}.",
        f"Next, a {VIEWS[onward].title} machine that knows only the rules."
        if onward
        else "That was the last of its machines.",
    )
    sketch = compare(learner.blank(), learner).before_and_after(
        "unbeatable.png", after, "changed by your games"
    )
    table = Button("Who taught it most?", Run("/leaderboard"))
    return Screen(text, [[table], [play(onward) if onward else CHALLENGE_SOMEONE]], sketch=sketch)


def hint(board: Board, move: Move) -> Screen:
    return say(f"Try {board.view.label(move)}")


def why(board: Board) -> Screen:
    """The machine's last choice, in the few words that fit a pop-up."""
    view = MATCHBOX_VIEWS[board.match.game.name]
    for turn in reversed(board.match.turns):
        if isinstance(draw := turn.why, BeadDraw) and draw.drawn:
            cup, move = view.cup_in_play(draw.cup), view.bead_name(turn.move)
            return say(
                lines(f"It picked a bead from {cup} without looking: {move}.", chance_of(draw))
            )
    return say("It has had no choice to make in this game.")


def too_late(first: groups.Move | None, is_own: bool) -> Screen:
    if is_own:
        return say("Your move is already in, so that tap changed nothing.")
    if name := _names([first] if first else []):
        return say(fill("{name} got there first, so your tap changed nothing.", name=name))
    return say("Someone got there first, so your tap changed nothing.")


def just_opened() -> Screen:
    return say("The board has just been opened. Make a move on it!")


def is_over() -> Screen:
    return say("That game is over. `/together` shows the newest board.")


def no_resigning() -> Screen:
    return say("This game is the whole group's, so nobody can resign it.")


def only_in_its_group() -> Screen:
    return say("That board can be played only in its own group.")


def for_a_class() -> Screen:
    return say("This group is a class's, so its teacher chooses what it plays: [/challenge]")


def needs_a_group(in_browser: bool) -> Screen:
    text = (
        "Playing together needs a Telegram group or a Discord server that has this bot. "
        "Here, you can challenge a friend."
        if in_browser
        else "Add me to a group, and send `/together` there. Everyone shares one board, and "
        "teaches one machine. Here, you can challenge a friend."
    )
    return Screen(lines(text), [[replace(CHALLENGE_SOMEONE, tone=Tone.PRIMARY)]])


def not_a_member() -> Screen:
    text = "This chat can have its own machine once I am added to it. You can still play a friend."
    return Screen(lines(text), [[replace(CHALLENGE_SOMEONE, tone=Tone.PRIMARY)]])

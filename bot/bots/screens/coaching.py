"""A game in which a person reviews, debates with or makes suggestions to their bot."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import partial

from bot.bots.screens.actions import Coach, PickOpponent
from bot.bots.screens.correction import learned
from bot.bots.screens.named import Bot, grid, id_of
from bot.chat.actions import RunFor
from bot.chat.screen import Button, Rows, Screen, Tone
from bot.chat.text import Part, Text, bold, details, fill, inline, lines, paragraphs, quoted
from bot.play.screens import board as boards
from bot.play.screens.board import Board, BoardOptions
from bot.play.screens.personal import seated
from bot.views import words
from bot.views.actions import PickGroup
from bot.views.machines.teachable import rethought, scores
from bot.views.participants import Participant
from bot.views.voice import say
from engine.evidence import Skipped
from engine.game import Move, Result, Seat
from engine.games.geometry import MARKS
from engine.learners.student import ITSELF
from engine.match import Match
from engine.teaching.coaching import Advice, Coaching, Debrief, Mode, leaves_a_reply
from engine.teaching.rehearsal import Aim
from storage.bots import Listing
from storage.matches import StoredMatch


class Word(StrEnum):
    """What a coaching button sends in place of a move."""

    GO = "!go"
    BEGIN = "!begin"
    SKIP = "!skip"
    FORGET = "!forget"
    AIM = "!aim"


@dataclass(frozen=True, slots=True)
class Told:
    """What people are told about one way of coaching."""

    summary: str
    brief: str
    # The labels of the buttons that start a rehearsal, and another after it.
    begin: str = ""
    again: str = ""


MODES = {
    Mode.REVIEW: Told(
        "It proposes each move, and you may change it",
        "Your bot proposes each move, and you may change it.",
    ),
    Mode.DEBATE: Told(
        "Test its move by playing against it in rehearsal",
        "Before each real move, your bot rehearses against its copy. You steer the copy.",
        "Debate",
        "Debate again",
    ),
    Mode.SUGGEST: Told(
        "Show it a move, and it tries it out",
        "Before each real move, your bot rehearses against its copy. You steer your bot.",
        "Suggest",
        "Suggest again",
    ),
}
_AIMS = {
    Aim.WIN: "Your aim is to win.",
    Aim.STRATEGIC_DRAW: "Your aim is to draw on purpose.",
    Aim.STRATEGIC_LOSS: "Your aim is to lose on purpose.",
}
_WENT = {
    Result.WIN: "Your bot won the rehearsal.",
    Result.DRAW: "Your bot drew the rehearsal.",
    Result.LOSS: "Your bot lost the rehearsal.",
}
_UNTAUGHT = {
    Skipped.OFF: "Its learning is off, so that taught it nothing.",
    Skipped.FULL: "Its log is full, so that taught it nothing.",
}
SHOWN_SCORES = 15


def board_options(
    stored: StoredMatch,
    seat: Seat,
    coaching: Coaching,
    name: str | None,
    rival: Listing | None,
) -> BoardOptions:
    """The options of a coached board. `rival` is the bot in the other seat, if there is one."""
    own, other = stored.seats[seat], stored.seats[seat.other].player or ""
    heading = "{mode} · {owner}'s bot v {opponent}" if name else "{mode} · your bot v {opponent}"
    opponent: Part = words.opponent(other)
    called, against = "its copy" if other == ITSELF else words.opponent(other), other
    if rival_id := id_of(other):
        opponent = quoted(rival.name) if rival else "a deleted bot"
        called, against = "the other bot", f"vs:{rival_id}"
    line = (
        f"/bot {coaching.mode} {against} {seat.name.lower()} {coaching.seconds} id:{own.learner_id}"
    )
    return BoardOptions(
        fill(heading, mode=coaching.mode, owner=quoted(name or ""), opponent=opponent),
        seated(seat, Participant("your bot"), called),
        barred="The other bot has been deleted." if rival_id and not rival else None,
        again=Button("Play again", RunFor(own.person_id or 0, line), Tone.PRIMARY),
    )


def opponents(bot: Bot, seat: Seat, others: Sequence[Listing], built_in: Sequence[str]) -> Screen:
    players = {ITSELF: "Itself", **{f"vs:{each.id}": f"Bot {each.name}" for each in others}}
    players |= {name: name.capitalize() for name in built_in}
    picks = [bot.run(label, f"review {key} {seat.name.lower()}") for key, label in players.items()]
    text = paragraphs(
        bot.doing("review it against whom?"),
        details(
            MODES[Mode.REVIEW].brief,
            "Another of your bots learns from the game too, if its learning is on."
            if others
            else None,
        ),
        "Your bot moves first." if seat == Seat.FIRST else "Your bot moves second.",
    )
    swap = Button("Swap seats", PickOpponent(bot.id, seat.other))
    return Screen(text, [*grid(picks), [swap, bot.menu("Back", "teach")]])


def no_such_rival(bot: Bot) -> Screen:
    return say(fill("You have no such bot for {name} to play. [/bot] lists yours.", name=bot.name))


def show(board: Board, coaching: Coaching, advice: Advice, group: str | None) -> Screen:
    if rehearsed := coaching.rehearsed(board.match):
        text = _rehearsal(board, rehearsed, coaching, advice)
        return _steering(board, rehearsed, coaching, advice, group, text)
    if coaching.mode != Mode.REVIEW:
        return _between_rehearsals(board, coaching, advice.move)
    text = paragraphs(
        _real(board, coaching),
        learned(coaching.correction),
        _proposal("It", board, advice, coaching),
        _table(advice),
    )
    return _steering(board, board.match, coaching, advice, group, text)


def _button(board: Board, coaching: Coaching, label: str, word: Word) -> Button:
    return Button(label, Coach(board.stored.id, coaching.step, word))


def _screen(board: Board, text: Text, buttons: Rows, fewer: Rows = ()) -> Screen:
    subject = f"match {board.stored.id}"
    return Screen(text, buttons, subject=subject, fewer_buttons=fewer, is_board=True)


def _steering(
    board: Board, match: Match, coaching: Coaching, advice: Advice, group: str | None, text: Text
) -> Screen:
    """The real game or a rehearsal, where the person agrees to a move or makes another."""
    press, button = (
        partial(Coach, board.stored.id, coaching.step),
        partial(_button, board, coaching),
    )
    below = [button("Agree", Word.GO)]
    if coaching.mode != Mode.REVIEW:
        below.append(button("Finish without me", Word.SKIP))
    screen = _screen(board, text, *boards.keypads(board.stored.id, match, press, group, [below]))
    return boards.with_position(screen, board, match, match.ply, press, group, advice.move)


def _between_rehearsals(board: Board, coaching: Coaching, wanted: Move) -> Screen:
    """The real game before a rehearsal, or the last position of the one that has just ended."""
    real, debrief, told = board.match, coaching.debrief, MODES[coaching.mode]
    button = partial(_button, board, coaching)
    is_debatable = coaching.mode != Mode.DEBATE or leaves_a_reply(real, wanted)
    shown = (debrief and debrief.ending(real)) or real
    text = paragraphs(
        _debrief(board, shown, debrief) if debrief else _real(board, coaching),
        lines(
            "That is what you aimed for, so it adopts your move." if coaching.adopted else None,
            fill(_wish(debrief, wanted), play=playing(board, wanted)),
            None if is_debatable else "That ends the game, so there is nothing to debate.",
            _AIMS[coaching.aim] if coaching.mode == Mode.SUGGEST else None,
        ),
    )
    if not is_debatable:
        first, *others = [button("Let it move", Word.GO)]
    elif debrief:
        first, *others = button("Let it move", Word.GO), button(told.again, Word.BEGIN)
    else:
        first, *others = button(told.begin, Word.BEGIN), button("Rehearse without me", Word.SKIP)
    below = [button("Change aim", Word.AIM)] * (coaching.mode == Mode.SUGGEST)
    below += [button("Forget my moves", Word.FORGET)] * bool(coaching.decisions)
    rows = list(filter(None, [[replace(first, tone=Tone.PRIMARY), *others], below]))
    screen, marked = _screen(board, text, rows), wanted if shown is real else None
    return boards.with_position(screen, board, shown, shown.ply, suggested=marked)


def _wish(debrief: Debrief | None, wanted: Move) -> str:
    if debrief is None:
        return "It wants to {play}."
    if debrief.wanted is None:
        return "In the real game, it wants to {play}."
    if debrief.wanted == wanted:
        return "In the real game, it still wants to {play}."
    return "In the real game, it now wants to {play}."


def finished(board: Board, coaching: Coaching) -> Screen:
    screen = boards.show(board)
    return replace(screen, text=paragraphs(screen.text, learned(coaching.correction)))


def without_advice(board: Board) -> Screen:
    text = lines("Your game is saved, but your bot couldn't think just now.")
    return Screen(text, [[Button("Carry on", PickGroup(board.stored.id, ""), Tone.PRIMARY)]])


def not_your_move(mode: Mode) -> Screen:
    return say(f"Your bot picks the real moves. Tap {MODES[mode].begin} to rehearse with it.")


def playing(board: Board, move: str) -> Text:
    label = board.view.label(move)
    return fill("play {move}", move=bold(move)) if label == move else bold(label.lower())


def _real(board: Board, coaching: Coaching) -> Text:
    match = board.match
    own = [ply for ply, turn in enumerate(match.turns) if turn.seat == board.seat]
    heading = inline(bold(board.view.title), " · ", board.options.heading)
    first = not own
    return paragraphs(
        lines(heading, board.view.rules, MODES[coaching.mode].brief) if first else heading,
        lines(
            "Time ran out, so it played its own move." if coaching.timed_out else None,
            boards.turns(board, own[-1] if own else 0, match.ply),
        ),
        boards.position(match, board.seat, match.ply),
    )


def _rehearsal(board: Board, match: Match, coaching: Coaching, advice: Advice) -> Text:
    steered, debating = match.to_move, coaching.mode == Mode.DEBATE
    called = [each.name for each in seated(board.seat, Participant("Your bot"), "The copy")]
    since = list(enumerate(match.history(steered)))[board.match.ply :][-4:]
    told = (
        f"{board.view.told(turn.move, match.seen_by(turn.seat, ply + 1), called[turn.seat])}."
        for ply, (_, turn) in since
    )
    mark = MARKS[steered].upper()
    role = (
        f"You steer your bot ({mark})."
        if steered == board.seat
        else f"You steer the copy ({mark})."
    )
    aim = "Try to beat your bot." if debating else _AIMS[coaching.aim]
    return paragraphs(
        lines(
            fill("{game} · a rehearsal, not the real game", game=bold(board.view.title)),
            f"{role} {aim}",
            "The hidden marks are your bot's own guess." if match.game.hides else None,
        ),
        lines(*told),
        boards.position(match, steered, match.ply),
        _proposal(called[steered], board, advice, coaching),
    )


def _proposal(who: str, board: Board, advice: Advice, coaching: Coaching) -> Text:
    minutes, seconds = divmod(coaching.seconds, 60)
    limit = words.count(coaching.seconds, "second") if seconds else words.count(minutes, "minute")
    template = "{who} wants to {play}. Agree, or tap another move."
    return lines(
        fill(template, who=who, play=playing(board, advice.move)),
        details(
            f"You have {limit} for each move. After that, it goes on without you."
            if coaching.mode == Mode.REVIEW
            else f"You have {limit} for each rehearsal. After that, it goes on without you."
        ),
    )


def _table(advice: Advice) -> Text:
    careful, daring = advice.if_careful, advice.if_bold
    others = [
        f"A very careful bot would pick {careful}." if careful != advice.move else None,
        f"A very bold bot would pick {daring}." if daring != advice.move else None,
    ]
    if len({each.score for each in advice.prospects}) == 1:
        return lines("It likes every move the same, so that is a guess.")
    shown = advice.prospects if len(advice.prospects) <= SHOWN_SCORES else advice.prospects[:8]
    return details(*others, scores(shown))


def _debrief(board: Board, shown: Match, debrief: Debrief) -> Text:
    moves = " ".join(debrief.moves[:16]) + " …" * (len(debrief.moves) > 16)
    return paragraphs(
        lines(
            bold(_WENT[debrief.result]),
            "It was finished without you." if debrief.hurried else None,
            "The hidden marks were your bot's own guess." if shown.game.hides else None,
            debrief.skipped and _UNTAUGHT[debrief.skipped],
            details(f"It went {moves}.", rethought(debrief.rethinks)),
        ),
        boards.position(shown, board.seat, shown.ply),
    )

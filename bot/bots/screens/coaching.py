"""A game in which a person reviews, debates with or makes suggestions to their bot."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import partial
from typing import NamedTuple

from bot.bots.screens.actions import Coach, PickOpponent
from bot.bots.screens.correction import learned
from bot.bots.screens.named import Bot, bot_label, grid, id_of, player_label
from bot.chat.actions import RunFor
from bot.chat.screen import Button, Rows, Screen, Tone
from bot.chat.text import Part, Text, bold, details, fill, inline, join, lines, paragraphs, quoted
from bot.i18n import Lazy, Words, _, lazy, ngettext
from bot.play.screens import board as boards
from bot.play.screens import narration
from bot.play.screens.keypads import keypads
from bot.play.screens.personal import seated
from bot.play.screens.seated import Board, BoardOptions
from bot.views import players
from bot.views.actions import PickGroup
from bot.views.machines.teachable import rethought, scores
from bot.views.participants import Kind, Participant
from bot.views.voice import say
from engine.evidence import Skipped
from engine.game import Move, Result, Seat
from engine.games.geometry import MARKS
from engine.games.lines import ACCEPT, DECLINE, OFFER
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

    # For the heading of its board.
    name: Lazy
    summary: Lazy
    brief: Lazy
    # The labels of the buttons that start a rehearsal, and another after it.
    begin: Words = ""
    again: Words = ""


MODES = {
    Mode.REVIEW: Told(
        lazy("review", context="way of coaching"),
        lazy("It proposes each move, and you may change it"),
        lazy("Your bot proposes each move, and you may change it."),
    ),
    Mode.DEBATE: Told(
        lazy("debate", context="way of coaching"),
        lazy("Test its move by playing against it in rehearsal"),
        lazy("Before each real move, your bot rehearses against its copy. You steer the copy."),
        lazy("Debate", context="verb"),
        lazy("Debate again"),
    ),
    Mode.SUGGEST: Told(
        lazy("suggest", context="way of coaching"),
        lazy("Show it a move, and it tries it out"),
        lazy("Before each real move, your bot rehearses against its copy. You steer your bot."),
        lazy("Suggest"),
        lazy("Suggest again"),
    ),
}
_AIMS = {
    Aim.WIN: lazy("Your aim is to win."),
    Aim.STRATEGIC_DRAW: lazy("Your aim is to draw on purpose."),
    Aim.STRATEGIC_LOSS: lazy("Your aim is to lose on purpose."),
}
_WENT = {
    Result.WIN: lazy("Your bot won the rehearsal."),
    Result.DRAW: lazy("Your bot drew the rehearsal."),
    Result.LOSS: lazy("Your bot lost the rehearsal."),
}
_UNTAUGHT = {
    Skipped.OFF: lazy("Its learning is off, so that taught it nothing."),
    Skipped.FULL: lazy("Its log is full, so that taught it nothing."),
}


class _Wish(NamedTuple):
    """A sentence that tells of the move that a bot wants, in the form for each kind of move."""

    mark: Lazy
    offer: Lazy
    accept: Lazy
    decline: Lazy

    def of(self, move: Move, who: str = "") -> Text:
        draws = {OFFER: self.offer, ACCEPT: self.accept, DECLINE: self.decline}
        return fill(draws.get(move, self.mark), move=bold(move), who=who)


_IT_WANTS = _Wish(
    # Translators: "It" is the reader's bot, and {move} is a square, such as b2.
    lazy("It wants to play {move}."),
    lazy("It wants to offer a draw."),
    lazy("It wants to accept the draw."),
    # Translators: To refuse a draw.
    lazy("It wants to play on."),
)
_STEERED_WANTS = _Wish(
    # Translators: In these, {who} is "your bot" or "the copy".
    lazy("{who} wants to play {move}."),
    lazy("{who} wants to offer a draw."),
    lazy("{who} wants to accept the draw."),
    lazy("{who} wants to play on."),
)
_REALLY_WANTS = _Wish(
    # Translators: The real game, as against a rehearsal. "It" is the reader's bot.
    lazy("In the real game, it wants to play {move}."),
    lazy("In the real game, it wants to offer a draw."),
    lazy("In the real game, it wants to accept the draw."),
    lazy("In the real game, it wants to play on."),
)
_STILL_WANTS = _REALLY_WANTS._replace(mark=lazy("In the real game, it still wants to play {move}."))
_NOW_WANTS = _REALLY_WANTS._replace(mark=lazy("In the real game, it now wants to play {move}."))
# Translators: As the subject of a sentence.
_YOUR_BOT = Participant(lazy("your bot"), kind=Kind.BOT)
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
    against, kind = other, Kind.BOT
    versus: Part
    if rival_id := id_of(other):
        # Translators: As the subject of a sentence.
        called, against = _("the other bot"), f"vs:{rival_id}"
        # Translators: The end of a heading. "v" is "versus", and {bot} is a bot's name.
        versus = fill("v {bot}", bot=quoted(rival.name)) if rival else _("v a deleted bot")
    elif other == ITSELF:
        # Translators: Who the bot plays: as the subject of a sentence, and after "your bot".
        called, versus = _("its copy"), _("v itself")
    else:
        called, versus, kind = players.name(other), players.versus(other), Kind.BUILT_IN
    line = (
        f"/bot {coaching.mode} {against} {seat.name.lower()} {coaching.seconds} id:{own.learner_id}"
    )
    return BoardOptions(
        join(" · ", [MODES[coaching.mode].name, _versus(name, versus)]),
        seated(seat, _YOUR_BOT, called, kind),
        barred=_("The other bot has been deleted.") if rival_id and not rival else None,
        again=Button(_("Play again"), RunFor(own.person_id or 0, line), Tone.PRIMARY),
    )


def _versus(owner: str | None, versus: Part) -> Text:
    """Who plays whom. `owner` is given where others look on."""
    if owner:
        return fill("{owner}'s bot {versus}", owner=quoted(owner), versus=versus)
    # Translators: A heading. {versus} is such as "v the random player".
    return fill("your bot {versus}", versus=versus)


def opponents(bot: Bot, seat: Seat, others: Sequence[Listing], built_in: Sequence[str]) -> Screen:
    # Translators: A button: the bot plays against itself.
    labels = {ITSELF: _("Itself"), **{f"vs:{each.id}": bot_label(each.name) for each in others}}
    labels |= {name: player_label(name) for name in built_in}
    # Not translated: a command's line.
    picks = [bot.run(label, f"review {key} {seat.name.lower()}") for key, label in labels.items()]
    text = paragraphs(
        fill("{bot}: review it against whom?", bot=bot.heading),
        details(
            MODES[Mode.REVIEW].brief,
            _("Another of your bots learns from the game too, if its learning is on.")
            if others
            else None,
        ),
        _("Your bot moves first.") if seat == Seat.FIRST else _("Your bot moves second."),
    )
    swap = Button(_("Swap seats"), PickOpponent(bot.id, seat.other))
    return Screen(text, [*grid(picks), [swap, bot.back("teach")]])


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
        _proposal(_IT_WANTS.of(advice.move), coaching),
        _table(advice),
    )
    return _steering(board, board.match, coaching, advice, group, text)


def _button(board: Board, coaching: Coaching, label: Words, word: Word) -> Button:
    return Button(str(label), Coach(board.stored.id, coaching.step, word))


def _screen(board: Board, text: Text, buttons: Rows, fewer: Rows = ()) -> Screen:
    # Not translated: it identifies the message.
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
    # Translators: A button: accept the bot's move.
    below = [button(_("Agree"), Word.GO)]
    if coaching.mode != Mode.REVIEW:
        below.append(button(_("Finish without me"), Word.SKIP))
    screen = _screen(board, text, *keypads(board.stored.id, match, press, group, [below]))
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
            _("That is what you aimed for, so it adopts your move.") if coaching.adopted else None,
            _wish(debrief, wanted).of(wanted),
            None if is_debatable else _("That ends the game, so there is nothing to debate."),
            _AIMS[coaching.aim] if coaching.mode == Mode.SUGGEST else None,
        ),
    )
    if not is_debatable:
        first, *others = [button(_("Let it move"), Word.GO)]
    elif debrief:
        first, *others = button(_("Let it move"), Word.GO), button(told.again, Word.BEGIN)
    else:
        first, *others = button(told.begin, Word.BEGIN), button(_("Rehearse without me"), Word.SKIP)
    below = [button(_("Change aim"), Word.AIM)] * (coaching.mode == Mode.SUGGEST)
    below += [button(_("Forget my moves"), Word.FORGET)] * bool(coaching.decisions)
    rows = list(filter(None, [[replace(first, tone=Tone.PRIMARY), *others], below]))
    screen, marked = _screen(board, text, rows), wanted if shown is real else None
    return boards.with_position(screen, board, shown, shown.ply, suggested=marked)


def _wish(debrief: Debrief | None, wanted: Move) -> _Wish:
    if debrief is None:
        return _IT_WANTS
    if debrief.wanted is None:
        return _REALLY_WANTS
    return _STILL_WANTS if debrief.wanted == wanted else _NOW_WANTS


def finished(board: Board, coaching: Coaching) -> Screen:
    screen = boards.show(board)
    return replace(screen, text=paragraphs(screen.text, learned(coaching.correction)))


def without_advice(board: Board) -> Screen:
    text = lines(_("Your game is saved, but your bot couldn't think just now."))
    return Screen(text, [[Button(_("Carry on"), PickGroup(board.stored.id, ""), Tone.PRIMARY)]])


def not_your_move(mode: Mode) -> Screen:
    return say(
        _(
            "Your bot picks the real moves. Tap {button} to rehearse with it.",
            button=MODES[mode].begin,
        )
    )


def _real(board: Board, coaching: Coaching) -> Text:
    match = board.match
    own = [ply for ply, turn in enumerate(match.turns) if turn.seat == board.seat]
    heading = inline(bold(board.view.title), " · ", board.options.heading)
    first = not own
    return paragraphs(
        lines(heading, board.view.rules, MODES[coaching.mode].brief) if first else heading,
        lines(
            _("Time ran out, so it played its own move.") if coaching.timed_out else None,
            narration.turns(board, own[-1] if own else 0, match.ply),
        ),
        boards.position(match, board.seat, match.ply),
    )


def _rehearsal(board: Board, match: Match, coaching: Coaching, advice: Advice) -> Text:
    steered, debating = match.to_move, coaching.mode == Mode.DEBATE
    # Translators: The bot's copy, as the subject of a sentence.
    called = seated(board.seat, _YOUR_BOT, _("the copy"), Kind.BOT)
    since = list(enumerate(match.history(steered)))[board.match.ply :][-4:]
    told = (
        board.view.told(turn.move, match.seen_by(turn.seat, ply + 1), called[turn.seat])
        for ply, (_position, turn) in since
    )
    mark = MARKS[steered].upper()
    role = (
        # Translators: {mark} is X or O.
        _("You steer your bot ({mark}).", mark=mark)
        if steered == board.seat
        else _("You steer the copy ({mark}).", mark=mark)
    )
    aim = _("Try to beat your bot.") if debating else _AIMS[coaching.aim]
    return paragraphs(
        lines(
            fill("{game} · a rehearsal, not the real game", game=bold(board.view.title)),
            f"{role} {aim}",
            _("The hidden marks are your bot's own guess.") if match.game.hides else None,
        ),
        lines(*told),
        boards.position(match, steered, match.ply),
        _proposal(_STEERED_WANTS.of(advice.move, who=called[steered].name), coaching),
    )


def _proposal(wish: Text, coaching: Coaching) -> Text:
    return lines(
        join(" ", [wish, _("Agree, or tap another move.")]),
        details(join(" ", [_time_limit(coaching), _("After that, it goes on without you.")])),
    )


def _time_limit(coaching: Coaching) -> str:
    seconds, is_review = coaching.seconds, coaching.mode == Mode.REVIEW
    minutes, rest = divmod(seconds, 60)
    if is_review and rest:
        return ngettext(
            "You have {n} second for each move.", "You have {n} seconds for each move.", seconds
        )
    if is_review:
        return ngettext(
            "You have {n} minute for each move.", "You have {n} minutes for each move.", minutes
        )
    if rest:
        return ngettext(
            "You have {n} second for each rehearsal.",
            "You have {n} seconds for each rehearsal.",
            seconds,
        )
    return ngettext(
        "You have {n} minute for each rehearsal.",
        "You have {n} minutes for each rehearsal.",
        minutes,
    )


def _table(advice: Advice) -> Text:
    careful, daring = advice.if_careful, advice.if_bold
    others = [
        _("A very careful bot would pick {move}.", move=careful)
        if careful != advice.move
        else None,
        _("A very bold bot would pick {move}.", move=daring) if daring != advice.move else None,
    ]
    if len({each.score for each in advice.prospects}) == 1:
        return lines(_("It likes every move the same, so that is a guess."))
    shown = advice.prospects if len(advice.prospects) <= SHOWN_SCORES else advice.prospects[:8]
    return details(*others, scores(shown))


def _debrief(board: Board, shown: Match, debrief: Debrief) -> Text:
    moves = " ".join(debrief.moves[:16]) + " …" * (len(debrief.moves) > 16)
    return paragraphs(
        lines(
            bold(_WENT[debrief.result]),
            _("It was finished without you.") if debrief.hurried else None,
            _("The hidden marks were your bot's own guess.") if shown.game.hides else None,
            debrief.skipped and _UNTAUGHT[debrief.skipped],
            # Translators: "It" is the rehearsal, and {moves} is such as "a1 b2 c3".
            details(_("It went {moves}.", moves=moves), rethought(debrief.rethinks)),
        ),
        boards.position(shown, board.seat, shown.ply),
    )

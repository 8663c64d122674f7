"""The `social` learner: whom its moves help, and why it makes them.

The four types are labels for bots only. Of a person it says what they owe, and nothing more.
"""

from collections.abc import Sequence

from bot.chat.screen import Sketch
from bot.chat.text import Part, Text, bold, details, inline, lines, paragraphs
from bot.views import favours, words
from bot.views.games import VIEWS
from bot.views.machines import social_cups
from bot.views.machines.base import Exhibit, Table
from bot.views.machines.social_words import TYPES, doing, figures, named
from bot.views.machines.student import StudentView
from bot.views.pictures.figure import Figure
from bot.views.pictures.panel_data import Bars
from engine.evidence import Option, Reading, Revision, SocialLesson
from engine.game import Game, Position, Result, Seat, seats_after
from engine.games.social.boards import LongestLine
from engine.games.social.choices import SecretGame, Shopping
from engine.learners.social.portrait import Portrait
from engine.match import Match, Turn
from engine.social.company import PlayerType

# From this chance on, it expects that result.
LIKELY = 0.55
_RESULTS = {Result.WIN: "a win", Result.LOSS: "a loss", Result.DRAW: "a draw"}
# By which way its opinion of the move went.
_LIKES = {
    1: "It saw {move} end in {result}, and likes it more.",
    0: "It saw {move} end in {result}, and likes it no more or less.",
    -1: "It saw {move} end in {result}, and likes it less.",
}
_SEEN_AS = {
    PlayerType.RANDOM: "It sees {bot} as {label}: it picks by chance.",
    PlayerType.ANTISOCIAL: "It sees {bot} as {label}: that bot owes it two favours or more.",
    PlayerType.RICHER: "It sees {bot} as {label}: ahead of it in favours.",
    PlayerType.POORER: "It sees {bot} as {label}: behind it in favours.",
}
_LEVEL = "It sees {bot} as {label}. They are level in favours, so it was a toss-up."


class SocialView(StudentView):
    in_brief = "It learns from every player's moves, and plays the one that has ended best."

    def how_it_learns(self) -> Text:
        return paragraphs(
            inline(
                bold("It watches everyone."),
                " After a game it notes how each move ended for the player who made it. Then it "
                "plays the move that it expects to end best for itself. So it helps others only "
                "where helping has paid.",
            ),
            inline(
                bold("Favours"),
                " tell it who is who. Do better than someone, and you owe them one. In a game of "
                "secret choices it learns what works at each kind of table.",
            ),
            lines("It sees another bot as the first of these that fits:", *social_cups.KEY),
            "With people it goes by the same favours. On a board it goes only by the marks.",
        )

    def company(self, table: Table, turn: Turn) -> Text:
        assert isinstance(turn.why, Reading)
        seen = [(Seat(seat), each) for seat, each in enumerate(turn.why.types) if each]
        if not isinstance(table.match.game, SecretGame):
            return lines(_for_whom(turn.why.options[0], table.called))
        effect = _of_a_bid if isinstance(table.match.game, Shopping) else _for_whom
        return paragraphs(
            effect(turn.why.options[0], table.called),
            lines(*(_standing(table, turn.seat, *each) for each in seen)),
        )

    def reason(self, game: Game[Position], position: Position, turn: Turn) -> Text:
        assert isinstance(turn.why, Reading)
        chosen, *others = options = turn.why.options
        if not others:
            return lines("That was the only legal move.")
        where = "at a table like this" if isinstance(game, SecretGame) else "on this board"
        times = "once" if chosen.seen == 1 else words.count(chosen.seen, "time")
        return lines(
            _choosing(game, turn.why),
            f"It had seen that move {times} {where}."
            if chosen.seen
            else f"It had never seen that move {where}.",
            details(
                "What it expected of its best moves:",
                *(f"{named(game, each.move)}: {figures(each)}" for each in options),
            ),
        )

    def illustration(self, game: Game[Position], why: Reading) -> Sketch | None:
        if len(why.options) == 1:
            return None
        panels = [
            Bars(title, {named(game, each.move): each.chances[at] for each in why.options})
            for at, title in enumerate(("Its chance of a win", "Its chance of a loss"))
        ]
        title, footer = VIEWS[game.name].title, "The move that it made is at the top."
        return Figure(title, "What the machine expected of each move", panels, footer).sketch("why")

    def in_a_sentence(self, match: Match, seat: Seat, lesson: SocialLesson) -> str:
        game = match.game
        if isinstance(game, SecretGame):
            revision = next(each for each in lesson.revisions if each.seat == seat)
        else:
            revision = max(lesson.revisions, key=lambda each: abs(_shift(each)))
        shift = round(_shift(revision), 3)
        move, result = doing(game, revision.after.move), _RESULTS[revision.result]
        return _LIKES[(shift > 0) - (shift < 0)].format(move=move, result=result)

    def lesson(self, match: Match, seat: Seat, rule: str, lesson: SocialLesson) -> Text:
        game = match.game
        return lines(
            _whom_it_helped(game, seat, lesson),
            "It learned from the others' moves as well as its own.",
            details(
                bold("What it learned"),
                "The chance of a win that it gives each move of this game:",
                *(
                    f"{named(game, each.after.move)} (player {each.seat + 1}): "
                    f"{each.before.chances[0]:.0%} → {each.after.chances[0]:.0%}"
                    for each in lesson.revisions
                ),
            ),
        )

    def exhibits(self, title: str, portrait: Portrait) -> Sequence[Exhibit]:
        return social_cups.pages(title, portrait)


def _for_whom(option: Option, called: Sequence[str]) -> str:
    helped, hurt = (
        " and ".join(called[at] for at in each) for each in (option.helps, option.hurts)
    )
    if helped and hurt:
        return f"That helps {helped}, and is bad for {hurt}."
    if helped:
        return f"That helps {helped}."
    return f"That is bad for {hurt}." if hurt else "That helps nobody yet, and harms nobody."


def _of_a_bid(option: Option, called: Sequence[str]) -> str:
    """A low bid does not always help, since the other may bid too high."""
    [other] = (called[at] for at in (*option.helps, *option.hurts))
    if option.helps:
        return f"That is a low bid, which leaves more coins for {other}."
    return f"That is a high bid, which leaves fewer coins for {other}."


def _standing(table: Table, own: Seat, other: Seat, seen: PlayerType) -> Part:
    """How things stood between them before the game."""
    company, who = table.match.backdrop.company, table.called[other]
    owed = company.favours if company else ()
    if other in table.people:
        return favours.with_a_learner(who, owed[other][own]) if owed else None
    is_ranked = seen in (PlayerType.RICHER, PlayerType.POORER)
    is_level = is_ranked and owed and sum(owed[own]) == sum(owed[other])
    return (_LEVEL if is_level else _SEEN_AS[seen]).format(bot=who, label=TYPES[seen])


def _expected(option: Option) -> str | None:
    likely = zip(_RESULTS.values(), option.chances, strict=True)
    return next((result for result, chance in likely if chance >= LIKELY), None)


def _choosing(game: Game[Position], reading: Reading) -> str:
    chosen = reading.options[0]
    move, hope = doing(game, chosen.move), _expected(chosen)
    if reading.tied > 1:
        lot = f"To it, {reading.tied} moves looked equally good, so it picked one by chance."
        return f"{lot} It expected {hope}." if hope else lot
    rival, fear = doing(game, reading.options[1].move), _expected(reading.options[1])
    if hope and hope == fear:
        return f"It expected {hope} from both {move} and {rival}, but {move} looked the better bet."
    if hope and fear:
        return f"It expected {hope} from {move}, and {fear} from {rival}."
    if hope:
        return f"It expected {hope} from {move}, and was unsure about {rival}."
    if fear:
        return f"It was unsure about {move}, but that looked better than {fear} from {rival}."
    return f"It was unsure how it would end, but {move} looked a better bet than {rival}."


def _shift(revision: Revision) -> float:
    return revision.after.score - revision.before.score


def _whom_it_helped(game: Game[Position], seat: Seat, lesson: SocialLesson) -> str:
    """A sentence on the last of its moves that helped anyone."""
    kind = [each.after for each in lesson.revisions if each.seat == seat and each.after.helps]
    if isinstance(game, LongestLine):
        blocks = any(each.seat == seat and each.after.hurts for each in lesson.revisions)
        return "It blocked another player's line." if blocks else "It left the others' lines alone."
    if not kind:
        return "It helped nobody else in this game."
    if isinstance(game, Shopping):
        return "It bid low, which left more coins for the other player."
    others, helps = seats_after(game.seats, seat), kind[-1].helps
    if len(helps) == len(others):
        whom = "both other players" if len(helps) > 1 else "the other player"
    else:
        whom = "the player after it" if helps[0] == others[0] else "the player before it"
    if isinstance(game, SecretGame):
        return f"Its choice helped {whom}."
    return f"Its move {named(game, kind[-1].move)} helped {whom}."

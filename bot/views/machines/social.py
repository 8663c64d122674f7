"""The `social` learner: whom its moves help, and why it makes them.

The four types are labels for bots only. Of a person it says what they owe, and nothing more.
"""

from collections.abc import Sequence

from bot.chat.screen import Sketch
from bot.chat.text import Part, Text, bold, details, fill, inline, lines, paragraphs
from bot.i18n import _, all_of, lazy, ngettext, translated
from bot.views import favours
from bot.views.games import VIEWS
from bot.views.machines import social_cups, social_hopes
from bot.views.machines.base import Exhibit, Table
from bot.views.machines.social_words import TYPES, figures, named
from bot.views.machines.student import StudentView
from bot.views.participants import Participant
from bot.views.pictures.figure import Figure
from bot.views.pictures.panel_data import Bars
from engine.evidence import Option, Reading, Revision, SocialLesson
from engine.game import Game, Position, Seat, seats_after
from engine.games.social.boards import LongestLine
from engine.games.social.choices import SecretGame, Shopping
from engine.learners.social.portrait import Portrait
from engine.match import Match, Turn
from engine.social.company import PlayerType

_SEEN_AS = {
    # Translators: In these, {label} is a type of bot, such as "Richer". {bot} is another bot's name
    # in the form of a subject, so you may write "To it, {bot} is {label}". Here it is {bot} that
    # picks by chance.
    PlayerType.RANDOM: lazy("It sees {bot} as {label}: it picks by chance."),
    PlayerType.ANTISOCIAL: lazy("It sees {bot} as {label}: that bot owes it two favours or more."),
    PlayerType.RICHER: lazy("It sees {bot} as {label}: ahead of it in favours."),
    PlayerType.POORER: lazy("It sees {bot} as {label}: behind it in favours."),
}
# Translators: "A toss-up": chance decided which label it used.
_LEVEL = lazy("It sees {bot} as {label}. They are level in favours, so it was a toss-up.")
# The first of each is for a secret choice, and the second for a move on a board.
_HELPED_BOTH = (
    lazy("Its choice helped both other players."),
    lazy("Its move {move} helped both other players."),
)
_HELPED_THE_OTHER = (
    lazy("Its choice helped the other player."),
    lazy("Its move {move} helped the other player."),
)
_HELPED_THE_NEXT = (
    # Translators: The player whose turn comes after its own.
    lazy("Its choice helped the player after it."),
    lazy("Its move {move} helped the player after it."),
)
_HELPED_THE_LAST = (
    lazy("Its choice helped the player before it."),
    lazy("Its move {move} helped the player before it."),
)


class SocialView(StudentView):
    in_brief = translated(
        "It learns from every player's moves, and plays the one that has ended best."
    )

    def how_it_learns(self) -> Text:
        return paragraphs(
            inline(
                bold(_("It watches everyone.")),
                " ",
                _(
                    "After a game it notes how each move ended for the player who made it. Then "
                    "it plays the move that it expects to end best for itself. So it helps others "
                    "only where helping has paid."
                ),
            ),
            # Translators: {favours} is "Favours", in bold. A table is those that it plays with.
            fill(
                "{favours} tell it who is who. Do better than someone, and you owe them one. In a "
                "game of secret choices it learns what works at each kind of table.",
                favours=bold(_("Favours", context="subject of a sentence")),
            ),
            # Translators: A list of the four types of bot follows.
            lines(_("It sees another bot as the first of these that fits:"), *social_cups.KEY),
            # Translators: The marks are the X, O and Y on the board.
            _("With people it goes by the same favours. On a board it goes only by the marks."),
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
            return lines(_("That was the only legal move."))
        return lines(
            social_hopes.choosing(game, turn.why),
            _seen_before(game, chosen.seen),
            details(
                _("What it expected of its best moves:"),
                *(f"{named(game, each.move)}: {figures(each)}" for each in options),
            ),
        )

    def illustration(self, game: Game[Position], why: Reading) -> Sketch | None:
        if len(why.options) == 1:
            return None
        panels = [
            Bars(title, {named(game, each.move): each.chances[at] for each in why.options})
            for at, title in enumerate((_("Its chance of a win"), _("Its chance of a loss")))
        ]
        title, footer = VIEWS[game.name].title, _("The move that it made is at the top.")
        return Figure(title, _("What the machine expected of each move"), panels, footer).sketch(
            "why"
        )

    def in_a_sentence(self, match: Match, seat: Seat, lesson: SocialLesson) -> str:
        game = match.game
        if isinstance(game, SecretGame):
            revision = next(each for each in lesson.revisions if each.seat == seat)
        else:
            revision = max(lesson.revisions, key=lambda each: abs(_shift(each)))
        return social_hopes.rethinking(game, revision, round(_shift(revision), 3))

    def lesson(self, match: Match, seat: Seat, rule: str, lesson: SocialLesson) -> Text:
        game = match.game
        return lines(
            _whom_it_helped(game, seat, lesson),
            _("It learned from the others' moves as well as its own."),
            details(
                bold(_("What it learned")),
                _("The chance of a win that it gives each move of this game:"),
                *(_revised(game, each) for each in lesson.revisions),
            ),
        )

    def exhibits(self, title: str, portrait: Portrait) -> Sequence[Exhibit]:
        return social_cups.pages(title, portrait)


def _seen_before(game: Game[Position], times: int) -> str:
    if isinstance(game, SecretGame):
        if not times:
            return _("It had never seen that move at a table like this.")
        if times == 1:
            return _("It had seen that move once at a table like this.")
        return ngettext(
            "It had seen that move {n} time at a table like this.",
            "It had seen that move {n} times at a table like this.",
            times,
        )
    if not times:
        return _("It had never seen that move on this board.")
    if times == 1:
        return _("It had seen that move once on this board.")
    return ngettext(
        "It had seen that move {n} time on this board.",
        "It had seen that move {n} times on this board.",
        times,
    )


def _revised(game: Game[Position], revision: Revision) -> str:
    return _(
        "{move} (player {seat}): {before:.0%} → {after:.0%}",
        move=named(game, revision.after.move),
        seat=revision.seat + 1,
        before=revision.before.chances[0],
        after=revision.after.chances[0],
    )


def _for_whom(option: Option, called: Sequence[Participant]) -> str:
    helped, hurt = (all_of(called[at].name for at in each) for each in (option.helps, option.hurts))
    if helped and hurt:
        # Translators: "That" is a bot's move. Each field names one or two players, such as "you and
        # the blocker", in the form of a subject. Put them after a colon if your language would
        # inflect them: "Good for: {helped}".
        return _("That helps {helped}, and is bad for {hurt}.", helped=helped, hurt=hurt)
    if helped:
        return _("That helps {helped}.", helped=helped)
    if hurt:
        return _("That is bad for {hurt}.", hurt=hurt)
    return _("That helps nobody yet, and harms nobody.")


def _of_a_bid(option: Option, called: Sequence[Participant]) -> str:
    """A low bid does not always help, since the other may bid too high."""
    [other] = (called[at] for at in (*option.helps, *option.hurts))
    if other.is_reader and option.helps:
        return _("That is a low bid, which leaves more coins for you.")
    if other.is_reader:
        return _("That is a high bid, which leaves fewer coins for you.")
    if option.helps:
        # Translators: {other} names a player in the form of a subject, so you may write "…so
        # {other} has more coins left".
        return _("That is a low bid, which leaves more coins for {other}.", other=other.name)
    return _("That is a high bid, which leaves fewer coins for {other}.", other=other.name)


def _standing(table: Table, own: Seat, other: Seat, seen: PlayerType) -> Part:
    """How things stood between them before the game."""
    company, who = table.match.backdrop.company, table.called[other]
    owed = company.favours if company else ()
    if other in table.people:
        return favours.with_a_learner(who, owed[other][own]) if owed else None
    is_ranked = seen in (PlayerType.RICHER, PlayerType.POORER)
    is_level = is_ranked and owed and sum(owed[own]) == sum(owed[other])
    return (_LEVEL if is_level else _SEEN_AS[seen]).format(bot=who.name, label=TYPES[seen])


def _shift(revision: Revision) -> float:
    return revision.after.score - revision.before.score


def _whom_it_helped(game: Game[Position], seat: Seat, lesson: SocialLesson) -> str:
    """A sentence on the last of its moves that helped anyone."""
    kind = [each.after for each in lesson.revisions if each.seat == seat and each.after.helps]
    if isinstance(game, LongestLine):
        blocks = any(each.seat == seat and each.after.hurts for each in lesson.revisions)
        return (
            _("It blocked another player's line.")
            if blocks
            else _("It left the others' lines alone.")
        )
    if not kind:
        return _("It helped nobody else in this game.")
    if isinstance(game, Shopping):
        return _("It bid low, which left more coins for the other player.")
    others, helps = seats_after(game.seats, seat), kind[-1].helps
    if len(helps) == len(others):
        secret, played = _HELPED_BOTH if len(helps) > 1 else _HELPED_THE_OTHER
    else:
        secret, played = _HELPED_THE_NEXT if helps[0] == others[0] else _HELPED_THE_LAST
    if isinstance(game, SecretGame):
        return str(secret)
    return played.format(move=named(game, kind[-1].move))

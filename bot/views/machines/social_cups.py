"""/cups for the `social` learner: whom it helps, and why."""

from collections.abc import Mapping, Sequence

from bot.chat.text import bold, details, lines
from bot.i18n import _, lazy, ngettext
from bot.views.machines.base import Exhibit
from bot.views.machines.social_leanings import give_and_take, glossary, leaning, leans
from bot.views.machines.social_words import figures, named, table_of, worth
from bot.views.pictures.figure import Figure
from bot.views.pictures.panel_data import Bars, Grid
from engine.evidence import Effect, Option
from engine.games.social.boards import GridGame
from engine.games.social.choices import HELP, SHIRK, SecretGame, Shopping
from engine.learners.social.portrait import Portrait
from engine.learners.social.senses import Types

KEY = (
    # Translators: The types of bot, as one bot ("it") sees the others.
    lazy("Random: picks by chance."),
    lazy("Anti-social: owes it two favours or more."),
    lazy("Richer: is owed more favours than it is. Losing earns favours."),
    lazy("Poorer: owes more favours than it does. Winning costs favours."),
)
_BLANK = lazy(
    "It has no idea yet whom to help. Play it, [/train] it, or show it a strategy with "
    "[/bot study]."
)
_WORTH = lazy("Wins minus losses, in 100 games")
_COLOURS = lazy("Blue is good for it, and orange is bad.")
_EFFECTS = {
    # Translators: Kinds of move, which label bars, so no two may be the same. A line is marks in a
    # row, and "three" and "four" are its length. A quiet move does none of these things.
    Effect.LINE: lazy("Make a line"),
    Effect.ONLY_LINES: lazy("Force the next player to make a line"),
    Effect.GIFT: lazy("Leave a line for the next player"),
    Effect.ONLY_GIFTS: lazy("Force the next player to leave a line"),
    Effect.FOUR: lazy("Make four"),
    Effect.THREE_AND_BLOCK: lazy("Make three and block"),
    Effect.THREE: lazy("Make three"),
    Effect.BLOCK: lazy("Block someone"),
    Effect.TWO_WAYS: lazy("Open two ways to grow its line"),
    Effect.ONE_WAY: lazy("Open one way to grow its line"),
    Effect.QUIET: lazy("Play a quiet move"),
}


def pages(title: str, portrait: Portrait) -> list[Exhibit]:
    game = portrait.game
    if isinstance(game, SecretGame):
        tables = {types: each for types, each in portrait.tables.items() if types}
        return [_whom_at_tables(title, portrait), _why_at_tables(title, game, tables)]
    assert isinstance(game, GridGame)
    return [_habits(title, portrait), _first_move(title, game, portrait.tables[()])]


def choices(portrait: Portrait) -> dict[str, str]:
    """The move that it makes at each table of a secret game."""
    # Translators: Beside a bar, in little room: the bot has no favourite move there.
    unsure = _("Unsure")
    return {
        table_of(types): named(portrait.game, portrait.tables[types][0].move) if lean else unsure
        for types, lean in leans(portrait).items()
    }


def _studied(portrait: Portrait) -> str | None:
    studied = ngettext(
        "It has studied {n} game that others played.",
        "It has studied {n} games that others played.",
        portrait.studied,
    )
    return studied if portrait.studied else None


def _whom_at_tables(title: str, portrait: Portrait) -> Exhibit:
    by_table = leans(portrait)
    values = {table_of(types): lean for types, lean in by_table.items()}
    bars = Bars(
        _("Its choice among these bots"), values, "+.2f", notes=choices(portrait), reach=0.25
    )
    colours = _("Blue is helping, and orange is not. A longer bar is a clearer choice.")
    figure = Figure(title, _("Whom it helps"), [bars], str(lines(colours, *KEY)))
    if (rule := leaning(portrait)) is None:
        return Exhibit(_("Whom it helps"), _BLANK, figure)
    favourites = {types: portrait.tables[types][0] for types, lean in by_table.items() if lean}
    caption = lines(
        _studied(portrait),
        bold(rule.plain),
        *glossary(portrait, rule),
        # Translators: A table is the bots that it plays with.
        _("At some tables it is still unsure.") if len(favourites) < len(by_table) else None,
        _("It picks whatever has ended best for players in its place."),
        _("With people it goes by the same favours."),
        details(
            *(
                f"{table_of(types)}: {named(portrait.game, best.move)}, {figures(best)}"
                for types, best in favourites.items()
            )
        ),
    )
    return Exhibit(_("Whom it helps"), caption, figure)


def _why_at_tables(
    title: str, game: SecretGame, tables: Mapping[Types, Sequence[Option]]
) -> Exhibit:
    worths = [[worth(each.chances) for each in give_and_take(row)] for row in tables.values()]
    if isinstance(game, Shopping):
        columns = [_("Best low bid"), _("Best high bid")]
    else:
        columns = [named(game, HELP), named(game, SHIRK)]
    grid = Grid(str(_WORTH), worths, list(map(table_of, tables)), columns, "+.0f", 100)
    caption = _(
        "How well it expects each choice to go. It has no wish to be kind, only to do well."
    )
    figure = Figure(title, _("What it expects"), [grid], str(_COLOURS))
    return Exhibit(_("Why", context="page about a social bot"), caption, figure)


def _habits(title: str, portrait: Portrait) -> Exhibit:
    habits = portrait.habits
    worths = {effect: worth(habits[effect]) for effect in Effect if effect in habits}
    if rule := leaning(portrait):
        caption = lines(
            _studied(portrait),
            bold(rule.plain),
            _(
                "That habit comes from how such moves have ended, whoever made them. On a board "
                "that it remembers, it trusts its memory more."
            ),
        )
    else:
        caption = lines(_BLANK)
    best_first = sorted(worths, key=lambda effect: -worths[effect])
    values = {str(_EFFECTS[each]): worths[each] for each in best_first}
    bars = Bars(str(_WORTH), values, "+.0f", reach=100)
    footer = str(_COLOURS) if worths else _("It has no habits yet.")
    return Exhibit(_("Whom it helps"), caption, Figure(title, _("Its habits"), [bars], footer))


def _first_move(title: str, game: GridGame, options: Sequence[Option]) -> Exhibit:
    shape, start = game.geometry, game.start()
    # The best comes last, so a square with a choice of marks shows its best.
    worths = {game.placing(start, each.move)[1]: worth(each.chances) for each in options[::-1]}
    rows, columns = [str(n) for n in range(shape.height, 0, -1)], list("abc")
    values = [[worths[column + row] for column in columns] for row in rows]
    grid = Grid(str(_WORTH), values, rows, columns, "+.0f", 100)
    caption = _("How well it expects to do if it goes first, and starts on each square.")
    figure = Figure(title, _("Its first move"), [grid], str(_COLOURS))
    return Exhibit(_("First move"), caption, figure)

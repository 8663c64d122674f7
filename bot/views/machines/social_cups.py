"""/cups for the `social` learner: whom it helps, and why."""

from collections.abc import Mapping, Sequence

from bot.chat.text import bold, details, lines
from bot.views import words
from bot.views.machines.base import Exhibit
from bot.views.machines.social_leanings import give_and_take, glossary, leaning, leans
from bot.views.machines.social_words import figures, named, table_of, worth
from bot.views.pictures.figure import Figure
from bot.views.pictures.panel_data import Bars, Grid
from engine.evidence import Effect, Option
from engine.games.social.boards import GridGame
from engine.games.social.choices import SecretGame, Shopping
from engine.learners.social.portrait import Portrait
from engine.learners.social.senses import Types

KEY = (
    "Random: picks by chance.",
    "Anti-social: owes it two favours or more.",
    "Richer: is owed more favours than it is. Losing earns favours.",
    "Poorer: owes more favours than it does. Winning costs favours.",
)
_BLANK = (
    "It has no idea yet whom to help. Play it, [/train] it, or show it a strategy with "
    "[/bot study]."
)
_WORTH = "Wins minus losses, in 100 games"
_COLOURS = "Blue is good for it, and orange is bad."
_EFFECTS = {
    Effect.LINE: "Make a line",
    Effect.ONLY_LINES: "Force the next player to make a line",
    Effect.GIFT: "Leave a line for the next player",
    Effect.ONLY_GIFTS: "Force the next player to leave a line",
    Effect.FOUR: "Make four",
    Effect.THREE_AND_BLOCK: "Make three and block",
    Effect.THREE: "Make three",
    Effect.BLOCK: "Block someone",
    Effect.TWO_WAYS: "Open two ways to grow its line",
    Effect.ONE_WAY: "Open one way to grow its line",
    Effect.QUIET: "Play a quiet move",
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
    return {
        table_of(types): named(portrait.game, portrait.tables[types][0].move) if lean else "Unsure"
        for types, lean in leans(portrait).items()
    }


def _studied(portrait: Portrait) -> str | None:
    games = words.count(portrait.studied, "game")
    return f"It has studied {games} that others played." if portrait.studied else None


def _whom_at_tables(title: str, portrait: Portrait) -> Exhibit:
    by_table = leans(portrait)
    values = {table_of(types): lean for types, lean in by_table.items()}
    bars = Bars("Its choice among these bots", values, "+.2f", notes=choices(portrait), reach=0.25)
    colours = "Blue is helping, and orange is not. A longer bar is a clearer choice."
    figure = Figure(title, "Whom it helps", [bars], "\n".join((colours, *KEY)))
    if (rule := leaning(portrait)) is None:
        return Exhibit("Whom it helps", _BLANK, figure)
    favourites = {types: portrait.tables[types][0] for types, lean in by_table.items() if lean}
    caption = lines(
        _studied(portrait),
        bold(rule.plain),
        *glossary(portrait, rule),
        "At some tables it is still unsure." if len(favourites) < len(by_table) else None,
        "It picks whatever has ended best for players in its place.",
        "With people it goes by the same favours.",
        details(
            *(
                f"{table_of(types)}: {named(portrait.game, best.move)}, {figures(best)}"
                for types, best in favourites.items()
            )
        ),
    )
    return Exhibit("Whom it helps", caption, figure)


def _why_at_tables(
    title: str, game: SecretGame, tables: Mapping[Types, Sequence[Option]]
) -> Exhibit:
    worths = [[worth(each.chances) for each in give_and_take(row)] for row in tables.values()]
    columns = ["Best low bid", "Best high bid"] if isinstance(game, Shopping) else ["Help", "Shirk"]
    grid = Grid(_WORTH, worths, list(map(table_of, tables)), columns, "+.0f", 100)
    caption = "How well it expects each choice to go. It has no wish to be kind, only to do well."
    return Exhibit("Why", caption, Figure(title, "What it expects", [grid], _COLOURS))


def _habits(title: str, portrait: Portrait) -> Exhibit:
    habits = portrait.habits
    worths = {effect: worth(habits[effect]) for effect in Effect if effect in habits}
    if rule := leaning(portrait):
        caption = lines(
            _studied(portrait),
            bold(rule.plain),
            "That habit comes from how such moves have ended, whoever made them. On a board that "
            "it remembers, it trusts its memory more.",
        )
    else:
        caption = lines(_BLANK)
    best_first = sorted(worths, key=lambda effect: -worths[effect])
    bars = Bars(_WORTH, {_EFFECTS[each]: worths[each] for each in best_first}, "+.0f", reach=100)
    footer = _COLOURS if worths else "It has no habits yet."
    return Exhibit("Whom it helps", caption, Figure(title, "Its habits", [bars], footer))


def _first_move(title: str, game: GridGame, options: Sequence[Option]) -> Exhibit:
    shape, start = game.geometry, game.start()
    # The best comes last, so a square with a choice of marks shows its best.
    worths = {game.placing(start, each.move)[1]: worth(each.chances) for each in options[::-1]}
    rows, columns = [str(n) for n in range(shape.height, 0, -1)], list("abc")
    values = [[worths[column + row] for column in columns] for row in rows]
    grid = Grid(_WORTH, values, rows, columns, "+.0f", 100)
    caption = "How well it expects to do if it goes first, and starts on each square."
    return Exhibit("First move", caption, Figure(title, "Its first move", [grid], _COLOURS))

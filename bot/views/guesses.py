"""A learner's guess at what winning is, in words and as a picture."""

from functools import partial
from string import ascii_lowercase

from bot.chat.screen import Sketch
from bot.chat.text import Part, Text, bold, lines, paragraphs
from bot.views.games import MATCHBOX_VIEWS, VIEWS
from engine.evidence import Guess, Shape, Theory
from engine.game import Game, Position, Result, SmallGame
from engine.graph import graph_of
from engine.learners.goal.world import World, world_of

# How many shapes there is room for beside a picture, and in it.
MOST_TOLD, MOST_DRAWN = 3, 6

CANNOT_GUESS = (
    "This game doesn't tell it how pieces move apart from how to win, so it makes no guess at "
    "the goal. It plays from memory, like the prover."
)
NO_GUESS = "It has no guess at what winning is. It works that out from the endings that it sees."
_NO_MOVE = {
    Result.WIN: "whoever has no move left wins",
    Result.DRAW: "having no move left is a draw",
    Result.LOSS: "whoever has no move left loses",
}
_NO_MOVE_BANNERS = {
    Result.WIN: "No move left? You win.",
    Result.DRAW: "No move left? It's a draw.",
    Result.LOSS: "No move left? You lose.",
}


def world(game: Game[Position]) -> World:
    assert isinstance(game, SmallGame)
    return world_of(graph_of(game))


def claims(guess: Guess) -> list[str]:
    """Each part of it as a clause, the best attested shape first."""
    no_move = [] if guess.no_move is None else [_NO_MOVE[guess.no_move]]
    return [*map(_claim, guess.shapes), *no_move]


def held(game: Game[Position], guess: Guess) -> Text:
    if not guess:
        return lines(NO_GUESS if world(game).can_guess else CANNOT_GUESS)
    twins = MATCHBOX_VIEWS[game.name].twin_shapes
    return lines(
        bold("Its guess at the goal"),
        *(f"It thinks {claim}." for claim in claims(_cut(guess, MOST_TOLD))),
        _more(guess),
        f"That also goes for {twins}, and for each player from their own side."
        if guess.shapes
        else None,
    )


def refuted(guess: Guess) -> Part:
    if not guess:
        return None
    return lines(
        bold("Refuted"),
        *(f"It thought {claim}, but a game showed otherwise." for claim in claims(_cut(guess, 1))),
        _more(guess, 1),
    )


def told(game: Game[Position], theory: Theory) -> Text:
    return paragraphs(held(game, theory.held), refuted(theory.refuted))


def sketch(game: Game[Position], theory: Theory) -> Sketch | None:
    """A picture of the guess, or None if there is nothing to show."""
    if not (theory.held or theory.refuted):
        return None
    draw = partial(draw_theory, VIEWS[game.name].title, world(game).size, theory)
    return Sketch(f"{game.name}-guess.png", draw, lines())


def draw_theory(game: str, size: tuple[int, int], theory: Theory) -> bytes:
    """A PNG. Runs in a worker, and imports its drawing code only there."""
    from bot.views.pictures.guess import Section, draw_guess

    def section(heading: str, guess: Guess, most: int, wrong: bool = False) -> Section:
        if len(guess.shapes) > most:
            heading = f"{heading} ({most} of {len(guess.shapes)})"
        banner = None if guess.no_move is None else _NO_MOVE_BANNERS[guess.no_move]
        return Section(heading, guess.shapes[:most], banner, wrong)

    if theory.held:
        heading = "It thinks these shapes win" if theory.held.shapes else "It thinks"
        sections = [section(heading, theory.held, MOST_DRAWN)]
    else:
        sections = [Section("So far", (), "It has no guess.")]
    if theory.refuted:
        sections.append(section("Last refuted", theory.refuted, MOST_TOLD, wrong=True))
    return draw_guess(f"{game}: what wins?", size, sections)


def _cut(guess: Guess, most: int) -> Guess:
    return Guess(guess.shapes[:most], guess.no_move)


def _more(guess: Guess, most: int = MOST_TOLD) -> str | None:
    if (hidden := len(guess.shapes) - most) < 1:
        return None
    return "Likewise one more shape." if hidden == 1 else f"Likewise {hidden} more shapes."


def _claim(shape: Shape) -> str:
    names = [f"{ascii_lowercase[column % 26]}{row + 1}" for column, row in shape]
    if len(shape) == 1:
        return f"a piece on {names[0]} wins"
    if len(shape) == 2:
        return f"pieces on {names[0]} and {names[1]} win"
    (x, y), (middle_x, middle_y), (last_x, last_y) = shape
    if (x + last_x, y + last_y) != (2 * middle_x, 2 * middle_y):
        return f"pieces on {names[0]}, {names[1]} and {names[2]} win"
    if y == last_y:
        return f"the row {names[0]}–{names[2]} wins"
    if x == last_x:
        return f"the column {names[0]}–{names[2]} wins"
    return f"the diagonal {names[0]}–{names[2]} wins"

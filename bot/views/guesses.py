"""A learner's guess at what winning is, in words and as a picture."""

from functools import partial

from bot.chat.screen import Sketch
from bot.chat.text import Part, Text, bold, lines, paragraphs
from bot.i18n import _, lazy, ngettext
from bot.views.claims import claims
from bot.views.games import MATCHBOX_VIEWS, VIEWS
from bot.views.games.base import Twin
from engine.evidence import Guess, Theory
from engine.game import Game, Position, Result, SmallGame
from engine.graph import graph_of
from engine.learners.goal.world import World, world_of

# How many shapes there is room for beside a picture, and in it.
MOST_TOLD, MOST_DRAWN = 3, 6

CANNOT_GUESS = lazy(
    "This game doesn't tell it how pieces move apart from how to win, so it makes no guess at "
    "the goal. It plays from memory, like the prover."
)
NO_GUESS = lazy(
    "It has no guess at what winning is. It works that out from the endings that it sees."
)
_NO_MOVE_BANNERS = {
    Result.WIN: lazy("No move left? You win."),
    Result.DRAW: lazy("No move left? It's a draw."),
    Result.LOSS: lazy("No move left? You lose."),
}


def world(game: Game[Position]) -> World:
    assert isinstance(game, SmallGame)
    return world_of(graph_of(game))


def held(game: Game[Position], guess: Guess) -> Text:
    if not guess:
        return lines(NO_GUESS if world(game).can_guess else CANNOT_GUESS)
    twins = (
        _(
            "That also goes for the same shapes turned or mirrored, and for each player from "
            "their own side."
        )
        if MATCHBOX_VIEWS[game.name].twin is Twin.TURNED
        else _("That also goes for mirror images, and for each player from their own side.")
    )
    return lines(
        bold(_("Its guess at the goal")),
        *(each.held for each in claims(_cut(guess, MOST_TOLD))),
        _more(guess),
        twins if guess.shapes else None,
    )


def refuted(guess: Guess) -> Part:
    if not guess:
        return None
    wrong = (each.refuted for each in claims(_cut(guess, 1)))
    return lines(bold(_("Refuted")), *wrong, _more(guess, 1))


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
            shown = _("{count} of {total}", count=most, total=len(guess.shapes))
            heading = f"{heading} ({shown})"
        banner = None if guess.no_move is None else str(_NO_MOVE_BANNERS[guess.no_move])
        return Section(heading, guess.shapes[:most], banner, wrong)

    if theory.held:
        heading = _("It thinks these shapes win") if theory.held.shapes else _("It thinks")
        sections = [section(heading, theory.held, MOST_DRAWN)]
    else:
        sections = [Section(_("So far"), (), _("It has no guess."))]
    if theory.refuted:
        sections.append(section(_("Last refuted"), theory.refuted, MOST_TOLD, wrong=True))
    return draw_guess(_("{game}: what wins?", game=game), size, sections)


def _cut(guess: Guess, most: int) -> Guess:
    return Guess(guess.shapes[:most], guess.no_move)


def _more(guess: Guess, most: int = MOST_TOLD) -> str | None:
    if (hidden := len(guess.shapes) - most) < 1:
        return None
    return ngettext("Likewise one more shape.", "Likewise {n} more shapes.", hidden)

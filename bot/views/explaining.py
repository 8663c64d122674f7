"""Why a machine moved as it did, and how it learns."""

from bot.chat.screen import Button, Screen
from bot.chat.text import Text, bold, inline, lines, paragraphs
from bot.views import beads
from bot.views.actions import HelpPage
from bot.views.board import Board
from bot.views.voice import say
from engine.evidence import Basis, BeadDraw
from engine.game import SmallGame
from engine.match import RESIGN

_BASES = {
    Basis.BEADS: "That is the whole reason. A matchbox has only its beads: it doesn't look ahead, "
    "and doesn't know if the move is good. Earlier games set the odds, and luck did the rest.",
    Basis.PROVEN_WIN: "From the games it has seen, it has proved that this move wins.",
    Basis.PROVEN_SAFE: "From the games it has seen, it has proved that this move can't lose.",
    Basis.PROVEN_LOST: "It has proved that every move here loses to best play. It kept beads for "
    "those that have turned out best so far.",
    Basis.BEST_GUESS: "It has no proof here yet. It kept beads for the moves that look soundest, "
    "going by the games it has seen.",
    Basis.UNEXPLORED: "It has never seen where any of these moves leads, so this was luck.",
}
_PLAYERS = {
    "random": "The random player picks any legal move, each as likely as the next.",
    "perfect": "The perfect player has solved the game backward, and picks any move that keeps the "
    "best result. It has learned nothing: /solve shows its method.",
}


def why(board: Board) -> Screen:
    theirs = [each for each in board.match.history(board.seat) if each[1].seat != board.seat]
    if board.opponent.person_id:
        return say("Your opponent is a person, so you will have to ask them.")
    if not theirs:
        return say(f"Your opponent hasn't moved yet in this {board.view.title} game.")
    (position, turn), who, game = theirs[-1], board.called(board.seat.other), board.match.game
    did = "resigned" if turn.move == RESIGN else board.view.did(turn.move)
    if turn.why and isinstance(game, SmallGame):
        reason = paragraphs(beads.draw("it", game, position, turn.why), _odds(turn.why))
    else:
        reason = lines(_PLAYERS.get(board.opponent.player or "", "That was the only legal move."))
    text = paragraphs(inline(bold(board.view.title), f" · why {who} {did}"), reason)
    return board.screen(text, [[Button("How it learns", HelpPage("how", 1))]])


def _odds(why: BeadDraw) -> Text:
    if why.drawn is None:
        return lines("Lost games have taken every bead from it, and an empty cup resigns.")
    count, total = why.beads[why.drawn], sum(why.beads.values())
    odds = f"That move had {count:,} of the {total:,} beads: a {count / total:.0%} chance."
    return paragraphs("That was the only bead." if total == 1 else odds, _BASES[why.basis])


def how_it_learns() -> Text:
    return paragraphs(
        inline(
            bold("Reinforcement learning"),
            " is what your learner does. It tries moves, and all it is ever told is how the game "
            "ended. Under most rules, moves from wins get likelier and moves from losses rarer.",
        ),
        inline(
            bold("Solving"),
            " the game needs no experience: work back from the end, as /solve does. That is exact, "
            "but only for small games.",
        ),
        inline(
            bold("Learning from labelled examples"),
            " needs a teacher who gives the right answer each time, as with photos tagged “cat”. "
            "Nobody ever tells your learner the right move.",
        ),
    )

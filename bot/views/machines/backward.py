"""The backward learner: how far back it has got, and what it has come to value."""

from collections.abc import Sequence

from bot.chat.text import Part, Text, bold, inline, lines, paragraphs
from bot.views import words
from bot.views.machines.base import Exhibit
from bot.views.machines.lookahead import LookaheadView
from bot.views.pictures.figure import Figure
from bot.views.pictures.panel_data import Bars
from engine.evidence import Adjustment, Outlook
from engine.game import Game, Position
from engine.learners.backward.learner import Portrait
from engine.learners.backward.stages import STAGES, WINDOW, WINS_NEEDED, Stage
from engine.match import Turn

_TERMS = {
    "men": "having more men",
    "lines": "having more lines",
    "twos": "more lines that need one man",
    "mobility": "more room to slide",
    "own_threat": "a line it can close now",
    "own_threats": "two lines it can close",
    "their_threat": "a line they can close",
    "their_threats": "two lines they can close",
}


def stage_name(stage: Stage) -> str:
    if not stage.in_hand:
        return f"{stage.own} men against {stage.other}"
    return f"{stage.in_hand} men each to place" if stage.own else "the empty board"


def _how_far(portrait: Portrait) -> str:
    done = len(portrait.mastered)
    if done >= len(STAGES) - 1:
        moves = portrait.mastered[len(STAGES) - 2]
        return f"It reached the empty board after {moves:,} training moves."
    if not portrait.moves:
        return f"It hasn't trained yet. [/train] starts it on {stage_name(STAGES[0])}."
    return (
        f"It has mastered {done} of {len(STAGES)} stages, and is now on {stage_name(STAGES[done])}."
    )


class BackwardView(LookaheadView):
    in_brief = "It masters endgames first, and then starts further back."
    terms = _TERMS
    scale, lost = "where 1 is a sure win", -1
    clear_lead = 0.2

    def reason(self, game: Game[Position], position: Position, turn: Turn) -> Text:
        why = turn.why
        if isinstance(why, Outlook) and why.score == 1 and why.rival:
            return lines("It has checked every reply: that wins within two of its turns.")
        return super().reason(game, position, turn)

    def summary(self, lesson: Adjustment) -> Part:
        found = lesson.counts["wins"]
        wins = f"It noted {words.count(found, 'position')} with a forced win." if found else None
        return lines(wins, super().summary(lesson))

    def exhibits(self, title: str, portrait: Portrait) -> Sequence[Exhibit]:
        done, names = len(portrait.mastered), list(map(stage_name, STAGES))
        shares = [1.0] * done + [portrait.recent_wins / WINS_NEEDED] + [0.0] * len(STAGES)
        notes = [f"✓ at move {moves:,}" for moves in portrait.mastered]
        notes += [f"{portrait.recent_wins} of {WINS_NEEDED} wins", *["not yet"] * len(STAGES)]
        stages = Bars(
            "Stages mastered, from the end of the game back",
            dict(zip(names, shares, strict=False)),
            notes=dict(zip(names, notes, strict=False)),
        )
        subtitle = words.count(portrait.moves, "training move")
        subtitle += f"  ·  {words.count(portrait.wins_found, 'forced win')} remembered"
        footer = f"A stage is mastered with {WINS_NEEDED} wins in {WINDOW} games."
        values = self.weights("What it has come to value", portrait.weights)
        first = Figure(f"{title}: learning backward", subtitle, [stages, values], footer)
        labelled = [(at, {_TERMS[n]: w for n, w in each.items()}) for at, each in portrait.history]
        second = Figure(
            f"{title}: its values over time", subtitle, [self.over_time(labelled, "Games")]
        )
        return Exhibit("Stages", _how_far(portrait), first), Exhibit("Over time", None, second)

    def after_training(self, portrait: Portrait) -> Part:
        return (
            f"It has found {words.count(portrait.wins_found, 'position')} from which it can force "
            "a win within two turns, counting turned and mirrored ones once."
        )

    def how_it_learns(self) -> Text:
        return paragraphs(
            inline(
                bold("It starts at the end."),
                " With 8 men against 3, a win is a move or two away, so even blind play finds the "
                "reward. Each time it masters a stage, its games start further back.",
            ),
            inline(
                bold("It generalises."),
                " There are far too many positions for cups, so it scores eight things, such as "
                "who has more men. After each turn it moves its last guess towards its next one, "
                "and at the end towards the result.",
            ),
            "It looks at its own turn and your reply, and checks for a sure win within two turns.",
        )

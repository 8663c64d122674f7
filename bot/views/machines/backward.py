"""The backward learner: how far back it has got, and what it has come to value."""

from collections.abc import Sequence

from bot.chat.text import Part, Text, bold, inline, lines, paragraphs
from bot.i18n import _, lazy, ngettext, translated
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
    # Translators: What it values in Churr-Purr, where men are pieces that slide, a line is three of
    # them in a row, to close a line is to complete it, and "they" is its opponent. These label
    # bars, so no two may be the same.
    "men": lazy("having more men"),
    "lines": lazy("having more lines"),
    "twos": lazy("more lines that need one man"),
    "mobility": lazy("more room to slide"),
    "own_threat": lazy("a line it can close now"),
    "own_threats": lazy("two lines it can close"),
    "their_threat": lazy("a line they can close"),
    "their_threats": lazy("two lines they can close"),
}


def stage_name(stage: Stage) -> str:
    if not stage.in_hand:
        # Translators: A stage of training: it starts with {n} pieces, and its opponent with
        # {other}.
        return ngettext(
            "{n} man against {other}", "{n} men against {other}", stage.own, other=stage.other
        )
    if not stage.own:
        return _("the empty board", context="stage of training")
    # Translators: A stage of training: each side has {n} pieces still to put on the board.
    return ngettext("{n} man each to place", "{n} men each to place", stage.in_hand)


def _how_far(portrait: Portrait) -> str:
    done = len(portrait.mastered)
    if done >= len(STAGES) - 1:
        return ngettext(
            "It reached the empty board after {n} training move.",
            "It reached the empty board after {n} training moves.",
            portrait.mastered[len(STAGES) - 2],
        )
    if not portrait.moves:
        # Translators: {stage} is such as "8 men against 3". It never changes its form, so put it
        # after a colon or in quotation marks if need be.
        return _(
            "It hasn't trained yet. [/train] starts it on {stage}.", stage=stage_name(STAGES[0])
        )
    # Translators: {stage} is such as "8 men against 3", or "the empty board".
    return ngettext(
        "It has mastered {done} of {n} stage, and is now on {stage}.",
        "It has mastered {done} of {n} stages, and is now on {stage}.",
        len(STAGES),
        done=done,
        stage=stage_name(STAGES[done]),
    )


def _stages(portrait: Portrait) -> Bars:
    done, names = len(portrait.mastered), list(map(stage_name, STAGES))
    shares = [1.0] * done + [portrait.recent_wins / WINS_NEEDED] + [0.0] * len(STAGES)
    notes = [
        # Translators: Beside a bar, in little room: after how many moves it mastered a stage.
        *(_("✓ at move {move:,}", move=moves) for moves in portrait.mastered),
        ngettext("{wins} of {n} win", "{wins} of {n} wins", WINS_NEEDED, wins=portrait.recent_wins),
        *[_("not yet", context="stage of training")] * len(STAGES),
    ]
    return Bars(
        _("Stages mastered, from the end of the game back"),
        dict(zip(names, shares, strict=False)),
        notes=dict(zip(names, notes, strict=False)),
    )


class BackwardView(LookaheadView):
    in_brief = translated("It masters endgames first, and then starts further back.")
    terms = _TERMS
    # Translators: "That" is the line of moves that it expects, and {score} is such as "+0.25".
    scored = lazy("It scores that {score}, where 1 is a sure win.")
    lost = -1
    clear_lead = 0.2

    def reason(self, game: Game[Position], position: Position, turn: Turn) -> Text:
        why = turn.why
        if isinstance(why, Outlook) and why.score == 1 and why.rival:
            return lines(_("It has checked every reply: that wins within two of its turns."))
        return super().reason(game, position, turn)

    def summary(self, lesson: Adjustment) -> Part:
        found = lesson.counts["wins"]
        wins = ngettext(
            "It noted {n} position with a forced win.",
            "It noted {n} positions with a forced win.",
            found,
        )
        return lines(wins if found else None, super().summary(lesson))

    def exhibits(self, title: str, portrait: Portrait) -> Sequence[Exhibit]:
        moves = ngettext("{n} training move", "{n} training moves", portrait.moves)
        wins = ngettext(
            "{n} forced win remembered", "{n} forced wins remembered", portrait.wins_found
        )
        subtitle = f"{moves}  ·  {wins}"
        # Translators: {games} is the message "{n} games" whose context is "so many wins in".
        footer = ngettext(
            "A stage is mastered with {n} win in {games}.",
            "A stage is mastered with {n} wins in {games}.",
            WINS_NEEDED,
            games=ngettext("{n} game", "{n} games", WINDOW, context="so many wins in"),
        )
        panels = [_stages(portrait), self.weights(_("What it has come to value"), portrait.weights)]
        # Translators: It learns the end of the game first, and the start last.
        first = Figure(_("{game}: learning backward", game=title), subtitle, panels, footer)
        labelled = [
            (at, {str(_TERMS[n]): w for n, w in each.items()}) for at, each in portrait.history
        ]
        curves = self.over_time(labelled, _("Games", context="axis of a chart"))
        # Translators: Its values are how much it thinks each thing is worth.
        second = Figure(_("{game}: its values over time", game=title), subtitle, [curves])
        return Exhibit(_("Stages"), _how_far(portrait), first), Exhibit(
            # Translators: A button, for a chart of how its values have changed.
            _("Over time"),
            None,
            second,
        )

    def after_training(self, portrait: Portrait) -> Part:
        return ngettext(
            "It has found {n} position from which it can force a win within two turns, counting "
            "turned and mirrored ones once.",
            "It has found {n} positions from which it can force a win within two turns, counting "
            "turned and mirrored ones once.",
            portrait.wins_found,
        )

    def how_it_learns(self) -> Text:
        return paragraphs(
            inline(
                bold(_("It starts at the end.")),
                " ",
                _(
                    "With 8 men against 3, a win is a move or two away, so even blind play finds "
                    "the reward. Each time it masters a stage, its games start further back."
                ),
            ),
            inline(
                # Translators: It applies what it has learned to positions that it has never seen.
                bold(_("It generalises.")),
                " ",
                _(
                    "There are far too many positions for cups, so it scores eight things, such "
                    "as who has more men. After each turn it moves its last guess towards its "
                    "next one, and at the end towards the result."
                ),
            ),
            _(
                "It looks at its own turn and your reply, and checks for a sure win within two "
                "turns."
            ),
        )

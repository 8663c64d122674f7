"""A training run: its progress, its chart, its cups before and after, and keeping it."""

from collections.abc import Sequence

from bot.chat.screen import Screen, Sketch
from bot.chat.text import Text, bold, details, fill, inline, lines, paragraphs
from bot.views import words
from bot.views.cupboard import Cupboard, compare
from bot.views.drafts import keep_or_discard, offer
from bot.views.games import MATCHBOX_VIEWS, VIEWS
from bot.views.machines.base import Draft
from bot.views.owners import owned
from bot.views.pictures.curves import Curve
from bot.views.pictures.plot import Plot
from bot.views.words import percent
from engine.assessment import emptied_first_cups
from engine.game import Game, Position, Result, Seat
from engine.lab.methods import ExactRun
from engine.lab.run import Measure, Plan, Progress
from engine.learners.matchbox import Matchbox
from engine.learners.student import ITSELF
from engine.solver import solve

_SETTINGS = {
    Seat.FIRST: "against {opponent}, moving first",
    Seat.SECOND: "against {opponent}, moving second",
}
_SETTINGS_WITH_A_PILE = {
    Seat.FIRST: "against {opponent}, moving first from pile {size}",
    Seat.SECOND: "against {opponent}, moving second from pile {size}",
}
# A change in its win chance that is too small to remark on.
SLIGHT = 0.01


def setting(game: Game[Position], plan: Plan) -> str:
    """Such as "against the random player, moving second from pile 10"."""
    size = VIEWS[game.name].size_of(game.start(plan.size))
    template = (_SETTINGS_WITH_A_PILE if size else _SETTINGS)[plan.seat]
    return template.format(opponent=words.opponent(plan.against), size=size)


def trend(before: float, after: float) -> str:
    """What a change in its win chance means."""
    if abs(after - before) < SLIGHT:
        return "It wins about as often as it did."
    return "It wins more often now." if after > before else "It wins less often now."


def heading(draft: Draft) -> Text:
    return fill(
        "{learner} ({rule}): training a fresh learner"
        if draft.fresh
        else "{learner} ({rule}): training a copy",
        learner=owned(draft.original, draft.name),
        rule=words.rule(draft.original.learner.rule),
    )


def cups(draft: Draft, run: ExactRun) -> Screen:
    assert isinstance(draft.before, Matchbox)
    after = compare(draft.before, run.learner)
    changed = words.count(len({each.cup for each in after.changes}), *after.view.cup_words)
    title = f"{after.view.title}: before → after {words.count(run.plan.games, 'game')}"
    sketch = after.before_and_after(
        f"{run.learner.game.name}-cups.png", title, "changed by training"
    )
    text = lines(
        f"Before and after: training changed {changed}.",
        "The picture shows those that changed most." if after.changes else None,
        _unopened(after, run.plan),
    )
    return Screen(text, sketch=sketch)


def _unopened(after: Cupboard, plan: Plan) -> str | None:
    """Why the starting cup is as it was, where the two seats share their cups."""
    size = after.view.size_of(after.learner.game.start(plan.size))
    changed = {each.cup for each in after.changes}
    if not size or plan.seat == Seat.FIRST or str(size) in changed:
        return None
    return f"Cup {size} is unchanged: its opponent starts there, so it never opened that cup."


def result(draft: Draft, run: ExactRun) -> Screen:
    learner, plan, progress = run
    game, first, last = learner.game, progress.curve[0], progress.curve[-1]
    text = paragraphs(
        heading(draft),
        lines(
            bold(trend(first.win_chance, last.win_chance)),
            inline(
                "Exact win chance: ",
                bold(f"{percent(first.win_chance)} → {percent(last.win_chance)}"),
            ),
            inline("Best possible: ", bold(percent(last.ceiling))),
            _death(learner, plan) or _moral(plan, progress),
        ),
        lines(f"It played {setting(game, plan)}.", f"{words.record(progress.record)}."),
        offer(draft.original.learner, draft.fresh),
    )
    title = f"{VIEWS[game.name].title}: {words.count(plan.games, 'game')} of training"
    subtitle = f"The {words.rule(learner.rule)} rule, {setting(game, plan)}"
    plot = Plot(title, subtitle, [Curve("learner", progress.curve)])
    marks = [*progress.curve[:-1][:: max(len(progress.curve) // 5, 1)], last]
    sketch = Sketch(f"{game.name}-training.png", plot.draw, transcript(marks))
    return Screen(text, keep_or_discard(draft.id), sketch=sketch)


def transcript(curve: Sequence[Measure]) -> Text:
    """A learning curve in words."""
    return lines(*(f"After {words.count(p.games, 'game')}: {percent(p.win_chance)}" for p in curve))


def _death(learner: Matchbox, plan: Plan) -> str | None:
    if not (empty := emptied_first_cups(learner, learner.game.start(plan.size), plan.seat)):
        return None
    view, values = MATCHBOX_VIEWS[learner.game.name], solve(learner.game).values
    names = words.either(view.cup_name(node.key) for node in empty[:3])
    cause = (
        "That position really is lost against perfect play, so try it in the other seat."
        if all(values[node.index] == Result.LOSS for node in empty)
        else "A run of defeats took every bead, though the position isn't lost."
    )
    return f"It has died wherever it must open with {names}: that is empty, so it resigns. {cause}"


def _moral(plan: Plan, progress: Progress) -> Text:
    last, mastered = progress.curve[-1], progress.mastered_after
    notes: list[str] = []
    if plan.against == ITSELF:
        notes.append("Both seats share one learner, so its opponent improves as it does.")
    elif not last.ceiling:
        notes.append(
            "No player can beat this opponent from here, so there are no wins to learn from."
        )
    elif plan.against == "punisher":
        notes.append("The punisher reads the beads before each game, and aims at their weak spots.")
    elif last.ceiling < 1 - 1e-12:
        notes.append("Even perfect play can't always win: the opponent sometimes makes no mistake.")
    if not (mastered and mastered.games and last.ceiling):
        return lines(*notes)
    losses = words.count(mastered.losses, "loss", "losses")
    return lines(
        f"It no longer makes mistakes. That took {words.count(mastered.games, 'game')}.",
        *notes,
        details(
            f"A mistake is a move that loses a position which wasn't lost. Since game "
            f"{mastered.games:,}, with {losses} behind it, no opponent could lead it into one."
        ),
    )

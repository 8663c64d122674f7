"""A training run: its progress, its chart, its cups before and after, and keeping it."""

from collections.abc import Sequence
from dataclasses import replace

from bot.chat.screen import Screen, Sketch
from bot.chat.text import Part, Text, details, fill, lines, paragraphs
from bot.i18n import Noun, _, either, lazy, ngettext
from bot.views import players, strength, words
from bot.views.cupboard import Cupboard, compare
from bot.views.drafts import keep_or_discard, offer, replaces
from bot.views.games import MATCHBOX_VIEWS, VIEWS
from bot.views.machines.base import Draft
from bot.views.owners import owned, with_rule
from bot.views.pictures.curves import Curve
from bot.views.pictures.plot import Plot
from bot.views.words import percent
from engine.assessment import emptied_first_cups
from engine.game import Game, Position, Result, Seat
from engine.lab.methods import ExactRun
from engine.lab.run import Measure, Plan, Progress
from engine.lab.varied import VariedRun
from engine.learners.matchbox import Matchbox
from engine.learners.student import ITSELF
from engine.solver import solve
from engine.strength import Strength

_SETTINGS = {
    # Translators: How a machine trained. {against} is such as "against the random player".
    Seat.FIRST: lazy("{against}, moving first"),
    Seat.SECOND: lazy("{against}, moving second"),
}
_SETTINGS_WITH_A_PILE = {
    Seat.FIRST: lazy("{against}, moving first from pile {size}"),
    Seat.SECOND: lazy("{against}, moving second from pile {size}"),
}
# In points: a curve that stays this near its last value has nothing more to show.
SETTLED = 2


def setting(game: Game[Position], plan: Plan) -> Noun:
    """Such as "against the random player, moving second from pile 10"."""
    size = VIEWS[game.name].size_of(game.start(plan.size))
    template = (_SETTINGS_WITH_A_PILE if size else _SETTINGS)[plan.seat]
    # As a plain string it takes no capital, though it opens the phrase.
    return Noun(template.format(against=str(players.against(plan.against)), size=size))


def heading(draft: Draft) -> Text:
    machine = with_rule(owned(draft.original, draft.name), draft.original.learner)
    if draft.fresh:
        return fill("{machine}: training a fresh one", machine=machine)
    return fill("{machine}: training a copy", machine=machine)


def chart_title(game: str, games: int) -> str:
    return ngettext(
        "{game}: {n} game of training",
        "{game}: {n} games of training",
        games,
        game=VIEWS[game].title,
    )


def framed(
    screen: Screen, draft: Draft, before: Strength, after: Strength, own: Strength | None
) -> Screen:
    """What its own view has to say, between its strength and the offer to keep it.

    `own` is the strength of a machine that would be lost for a fresh one.
    """
    text = paragraphs(
        lines(heading(draft), strength.change(before, after)),
        strength.meaning(after),
        screen.text,
        replaces(own) if own else offer(),
    )
    return replace(screen, text=text, buttons=keep_or_discard(draft.id))


def cups(draft: Draft, run: ExactRun | VariedRun) -> Screen:
    assert isinstance(draft.before, Matchbox)
    after = compare(draft.before, run.learner)
    title = ngettext(
        "{game}: before → after {n} game",
        "{game}: before → after {n} games",
        run.plan.games,
        game=after.view.title,
    )
    # Translators: In a picture's key: what the highlight on a cup's beads means.
    key = _("changed by training")
    sketch = after.before_and_after(f"{run.learner.game.name}-cups.png", title, key)
    pictured = (
        _("The picture shows those that changed most.", context="boxes")
        if after.view.has_boxes
        else _("The picture shows those that changed most.", context="cups")
    )
    text = lines(
        _changed(after),
        pictured if after.changes else None,
        _unopened(after, run.plan) if isinstance(run, ExactRun) else None,
    )
    return Screen(text, sketch=sketch)


def _changed(after: Cupboard) -> str:
    if after.view.has_boxes:
        return ngettext(
            "Before and after: training changed {n} box.",
            "Before and after: training changed {n} boxes.",
            after.cups_changed,
        )
    return ngettext(
        "Before and after: training changed {n} cup.",
        "Before and after: training changed {n} cups.",
        after.cups_changed,
    )


def _unopened(after: Cupboard, plan: Plan) -> str | None:
    """Why the starting cup is as it was, where the two seats share their cups."""
    size = after.view.size_of(after.learner.game.start(plan.size))
    changed = {each.cup for each in after.changes}
    if not size or plan.seat == Seat.FIRST or str(size) in changed:
        return None
    return _(
        "Cup {size} is unchanged: its opponent starts there, so it never opened that cup.",
        size=size,
    )


def result(draft: Draft, run: ExactRun | VariedRun) -> Screen:
    return _from_one_start(run) if isinstance(run, ExactRun) else _from_every_start(run)


def _from_every_start(run: VariedRun) -> Screen:
    game, games, against = run.learner.game, run.plan.games, players.against(run.plan.against)
    text = lines(
        # Translators: {against} is such as "against the random player".
        ngettext(
            "It played {n} game {against}, from every pile and in both seats.",
            "It played {n} games {against}, from every pile and in both seats.",
            games,
            against=against,
        )
        if game.sizes
        else ngettext(
            "It played {n} game {against}, in both seats.",
            "It played {n} games {against}, in both seats.",
            games,
            against=against,
        ),
        details(f"{words.record(run.record)}."),
    )
    # The rest would be a flat line, which squeezes all the learning against the edge.
    end = run.curve[run.plan.games].points
    unsettled = [at for at, each in run.curve.items() if abs(each.points - end) > SETTLED]
    settled = min(at for at in run.curve if at > max(unsettled, default=0))
    curve = {at: each for at, each in run.curve.items() if at <= 3 * settled or not unsettled}
    subtitle = "" if curve == run.curve else _("It changed little after game {n}", n=settled)
    figure = strength.chart(chart_title(game.name, games), subtitle, curve)
    return Screen(text, sketch=figure.sketch(f"{game.name}-training"))


def _from_one_start(run: ExactRun) -> Screen:
    learner, plan, progress = run
    game, first, last = learner.game, progress.curve[0], progress.curve[-1]
    text = lines(
        # Translators: Its chance of winning. {setting} is such as "against itself, moving first".
        fill(
            "Wins {setting}: {before} → {after}. Best possible: {best}.",
            setting=setting(game, plan),
            before=percent(first.win_chance),
            after=percent(last.win_chance),
            best=percent(last.ceiling),
        ),
        details(f"{words.record(progress.record)}."),
        _death(learner, plan) or _moral(plan, progress),
    )
    title = chart_title(game.name, plan.games)
    subtitle = _(
        "The {rule} rule, {against}", rule=words.rule(learner.rule), against=setting(game, plan)
    )
    plot = Plot(title, subtitle, [Curve(_("machine"), progress.curve)])
    marks = [*progress.curve[:-1][:: max(len(progress.curve) // 5, 1)], last]
    sketch = Sketch(f"{game.name}-training.png", plot.draw, transcript(marks))
    return Screen(text, sketch=sketch)


def transcript(curve: Sequence[Measure]) -> Text:
    """A learning curve in words."""
    return lines(
        *(
            ngettext(
                "After {n} game: {chance}",
                "After {n} games: {chance}",
                each.games,
                chance=percent(each.win_chance),
            )
            for each in curve
        )
    )


def _death(learner: Matchbox, plan: Plan) -> str | None:
    if not (empty := emptied_first_cups(learner, learner.game.start(plan.size), plan.seat)):
        return None
    view, values = MATCHBOX_VIEWS[learner.game.name], solve(learner.game).values
    cup = (
        lazy("box {cup}", context="must open with")
        if view.has_boxes
        else lazy("cup {cup}", context="must open with")
    )
    names = either(cup.format(cup=view.cup_id(node.key)) for node in empty[:3])
    cause = (
        _("That position really is lost against perfect play, so try it in the other seat.")
        if all(values[node.index] == Result.LOSS for node in empty)
        else _("A run of defeats took every bead, though the position isn't lost.")
    )
    # Translators: To open is to make its first move. {cups} is such as "cup 7 or cup 8".
    died = _(
        "It has died wherever it must open with {cups}: that is empty, so it resigns.", cups=names
    )
    return f"{died} {cause}"


def _moral(plan: Plan, progress: Progress) -> Text:
    last, mastered = progress.curve[-1], progress.mastered_after
    note: Part = None
    if plan.against == ITSELF:
        note = _("Both seats share one machine, so its opponent improves as it does.")
    elif not last.ceiling:
        note = _("No player can beat this opponent from here, so there are no wins to learn from.")
    elif plan.against == "punisher":
        note = details(
            _("The punisher reads the beads before each game, and aims at their weak spots.")
        )
    elif last.ceiling < 1 - 1e-12:
        note = details(
            _("Even perfect play can't always win: the opponent sometimes makes no mistake.")
        )
    if not (mastered and mastered.games and last.ceiling):
        return lines(note)
    losses = ngettext("{n} loss", "{n} losses", mastered.losses, context="with … behind it")
    return lines(
        ngettext(
            "From that start it no longer makes mistakes. That took {n} game.",
            "From that start it no longer makes mistakes. That took {n} games.",
            mastered.games,
        ),
        note,
        details(
            _(
                "A mistake is a move that loses a position which wasn't lost. Since game "
                "{game:,}, with {losses} behind it, no opponent could lead it into one.",
                game=mastered.games,
                losses=losses,
            )
        ),
    )

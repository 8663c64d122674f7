"""A look inside a learner that has no beads."""

from bot.chat.screen import Button, Screen, rows_of
from bot.chat.text import lines, paragraphs
from bot.i18n import _
from bot.views import words
from bot.views.actions import HelpPage, ListCups, TurnCups
from bot.views.games import VIEWS
from bot.views.machines import BY_RULE
from bot.views.machines.base import Exhibit
from bot.views.owners import Showing, with_rule
from engine.learner import Learner
from storage.learners import StoredLearner


def pages(learner: Learner, portrait: object) -> list[Exhibit]:
    return list(BY_RULE[learner.rule].exhibits(VIEWS[learner.game.name].title, portrait))


def show(stored: StoredLearner, portrait: object, page: int, showing: Showing) -> Screen:
    learner, every = stored.learner, pages(stored.learner, portrait)
    exhibit = every[page := page % len(every)]
    text = lines(
        with_rule(showing.label, learner),
        words.its_record(learner.record),
        exhibit.caption,
    )
    others = [
        Button(each.name, TurnCups(stored.id, n)) for n, each in enumerate(every) if n != page
    ]
    tools = [
        Button(_("Figures as text"), ListCups(stored.id, page)),
        Button(_("How it learns"), HelpPage(learner.rule, 1)),
    ]
    sketch = exhibit.figure.sketch(f"{learner.game.name}-cups")
    buttons = [*rows_of(others, 3), tools]
    # Not translated: an id.
    subject = f"cups {stored.id}"
    return Screen(text, buttons, None, subject, showing.secret, sketch)


def in_words(learner: Learner, portrait: object, page: int, showing: Showing) -> Screen:
    every = pages(learner, portrait)
    figure = every[page % len(every)].figure
    heading = with_rule(showing.label, learner)
    text = paragraphs(heading, figure.in_words(1600), figure.footer)
    tools = [Button(_("How it learns"), HelpPage(learner.rule, 1))]
    return Screen(text, [tools], secret=showing.secret)

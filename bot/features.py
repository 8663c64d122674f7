"""Puts the features together. Each has a `feature.py`, which may export any of these names."""

from collections.abc import Callable, Coroutine
from typing import Any

from bot.account import feature as account
from bot.bots import feature as bots
from bot.chat.context import Services
from bot.chat.noticeboard import Composer
from bot.chat.pages import Route
from bot.chat.router import Router
from bot.experiments import feature as experiments
from bot.friends import feature as friends
from bot.guide import feature as guide
from bot.guide.commands.menus import add_help
from bot.learners import feature as learners
from bot.learners.commands.access import ACCESS_RULES
from bot.learners.commands.files import FILE_READERS
from bot.play import feature as play
from bot.play.commands.hooks import ANNOUNCERS, ANSWER_GUARDS, HOSTS
from bot.privacy import feature as privacy
from bot.school.beadlab import feature as beadlab
from bot.school.build import feature as build
from bot.school.classes import feature as classes
from bot.school.classes.commands import opening
from bot.school.classes.commands.activities import KINDS
from bot.school.classes.rules.format import FORMATS as FORMATS
from bot.school.community import feature as community
from bot.school.demo import feature as demo
from bot.school.lessons import feature as lessons
from bot.school.pages import feature as pages
from bot.school.paper import feature as paper
from bot.school.projector import feature as projector
from bot.school.projector.exhibits import EXHIBITS
from bot.school.quiz import feature as quiz
from bot.school.room import feature as room
from bot.school.teaching import feature as teaching
from bot.school.tester import feature as tester
from bot.school.voting import feature as voting
from bot.views.summaries import SUMMARIES
from storage.owed_messages import Topic

# In the order of the menus.
FEATURES = (
    play,
    learners,
    friends,
    bots,
    experiments,
    classes,
    teaching,
    tester,
    quiz,
    community,
    demo,
    paper,
    projector,
    pages,
    build,
    room,
    voting,
    beadlab,
    lessons,
    account,
    privacy,
    guide,
)


def _exported(name: str) -> list[Any]:
    return [getattr(feature, name) for feature in FEATURES if hasattr(feature, name)]


def _listed(name: str) -> list[Any]:
    return [each for exported in _exported(name) for each in exported]


def _merged(name: str) -> dict[Any, Any]:
    return {key: each for exported in _exported(name) for key, each in exported.items()}


HOSTS.update(_merged("HOSTS"))
ANSWER_GUARDS.extend(_listed("ANSWER_GUARDS"))
ANNOUNCERS.extend(_listed("ANNOUNCERS"))
ACCESS_RULES.extend(_listed("ACCESS_RULES"))
FILE_READERS.extend(_listed("FILE_READERS"))
EXHIBITS.update({each.name: each for each in _listed("EXHIBITS")})
for kind in sorted(_listed("FORMATS"), key=lambda kind: kind.format.name):
    KINDS[kind.format.name], FORMATS[kind.format.name] = kind, kind.format
    opening.declare(kind.format)

ROUTER = add_help(Router.of(Router(summaries=SUMMARIES), *_listed("ROUTERS")))
NOTICES: dict[Topic, Composer] = _merged("NOTICES")
PAGES: list[Route] = _listed("PAGES")
# Each runs until it is cancelled.
TASKS: list[Callable[[Services], Coroutine[Any, Any, None]]] = _listed("TASKS")


def load() -> None:
    """For a worker as it starts: to be sent this function is to import all of the above."""

"""Canned experiments: make a guess, and then see what happens."""

from collections.abc import Sequence

from bot.chat.context import Context
from bot.chat.options import Arguments, Choice, plain_word
from bot.chat.router import Router
from bot.chat.screen import Refusal, Reply, Screen
from bot.experiments.screens import experiments as views
from bot.experiments.screens.stories import STORIES
from bot.play.commands import jobs
from bot.views import voice
from bot.views.actions import RunExperiment
from bot.views.summaries import OPTION_HELP
from engine.experiments import EXPERIMENTS
from engine.experiments.design import Results

router = Router()
_TITLES = {plain_word(story.title.message): name for name, story in STORIES.items()}
NAME = Choice("name", OPTION_HELP["experiment name"], list(EXPERIMENTS), _TITLES)


@router.handles("experiment", NAME, impersonal=True)
async def experiment(context: Context, arguments: Arguments) -> Reply:
    name = arguments.get(NAME)
    return Reply(views.question(name) if name else views.menu())


@router.button(RunExperiment)
async def run(context: Context, action: RunExperiment) -> Reply:
    if action.name not in EXPERIMENTS:
        raise Refusal(voice.unknown_button())
    seed = context.services.rng.randrange(10**6)

    async def finish(results: Results) -> Sequence[Screen]:
        return views.reports(action.name, results, seed, action.guess)

    job = EXPERIMENTS[action.name].run(seed)
    return await jobs.start(context, jobs.LongJob(job, views.progress(action.name), finish))

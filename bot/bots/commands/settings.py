"""A bot's algorithm, sliders and switches."""

from collections.abc import Sequence
from contextlib import suppress

from bot.bots.commands import selection
from bot.bots.commands.selection import WHICH
from bot.bots.screens import settings as views
from bot.chat.context import Context
from bot.chat.options import Arguments, Choice, Option
from bot.chat.router import Router
from bot.chat.screen import Refusal, Reply, Screen
from bot.play.commands import jobs, packing
from bot.views.summaries import OPTION_HELP
from engine.learners.named import NamedBot
from engine.learners.teachable.settings import CHOICES, NOTCHES, Settings
from storage import learners
from storage.database import Transaction

router = Router()
SETTING = Choice(
    "setting", OPTION_HELP["bot set setting"], list(views.ABOUT), {"offence": "offense"}
)
VALUE = Option("value", OPTION_HELP["bot set value"])


@router.handles("bot set", SETTING, VALUE, WHICH)
async def set_(context: Context, arguments: Arguments) -> Reply:
    bot = await selection.meant(context, arguments)
    name, typed = arguments.get(SETTING), arguments.get(VALUE)
    if name is None:
        if typed:
            raise Refusal(views.unknown(typed, bot.learner.adjustable))
        return Reply(views.menu(bot))
    if name not in bot.learner.adjustable:
        raise Refusal(views.not_its_setting(bot, name))
    if typed is None:
        return Reply(views.one(bot, name))
    settings = _changed(bot.learner.settings, name, typed)

    async def finish(changed: NamedBot) -> Sequence[Screen]:
        packed = await packing.packed(context, changed)

        def save(tx: Transaction) -> Screen:
            if selection.own(context, tx, bot.id).stored.version != bot.stored.version:
                raise Refusal(views.changed_meanwhile())
            saved = learners.replace(tx, bot.stored, packed)
            return views.one(selection.relisted(context, tx, saved), name)

        return await jobs.conclude(context, save)

    if (job := bot.learner.restudying(settings)) is None:
        return Reply((await finish(bot.learner.copy(settings)))[0])
    long_job = jobs.LongJob(job, views.restudying(bot), finish, limited=False)
    return await jobs.start(context, long_job, bot.id)


def _changed(settings: Settings, name: str, typed: str) -> Settings:
    word = typed.casefold().strip()
    if name in CHOICES:
        if word in CHOICES[name]:
            return settings.but(**{name: CHOICES[name][word]})
    else:
        with suppress(ValueError):
            if NOTCHES[name][0] <= (value := float(word.replace(",", "."))) <= NOTCHES[name][-1]:
                pinned = tuple(dict.fromkeys((*settings.pinned, name)))
                return settings.but(**{name: value + 0.0}, pinned=pinned)
    raise Refusal(views.bad_value(name, typed))

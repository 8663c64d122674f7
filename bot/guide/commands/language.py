"""/language: a person's own, a group's, and the one offer to those who were here before."""

from bot.account.screens import HOME_LINK
from bot.chat.context import Context, Services
from bot.chat.conversation import RESUME_LINK
from bot.chat.options import Arguments
from bot.chat.request import Pressed
from bot.chat.router import Router
from bot.chat.screen import Refusal, Reply, Screen
from bot.friends.commands import shared_language
from bot.guide.screens import language as views
from bot.guide.screens.language import GroupLanguage
from bot.i18n import LANGUAGES, reading_in
from bot.play.commands.groups import chat_of
from bot.school.classes.commands import lookup as classroom
from bot.views import voice
from bot.views.language import LANGUAGE
from storage import group_languages, languages
from storage.database import Transaction
from storage.languages import Preference, Source
from storage.owed_messages import OwedMessage

router = Router()


@router.handles("language", LANGUAGE, basic=True)
async def language(context: Context, arguments: Arguments) -> Reply:
    if code := arguments.get(LANGUAGE):
        return await _choose(context, code)
    if (chat := chat_of(context)) is None:
        return Reply(views.choice())
    shared = await context.read(lambda tx: group_languages.of_chat(tx, *chat))
    return Reply(views.choice(shared, may_change_it=await context.request.is_from_admin()))


async def _choose(context: Context, code: str) -> Reply:
    request = context.request

    def save(tx: Transaction) -> Reply:
        person = context.ensure_person(tx)
        languages.save(tx, person.id, Preference(code, Source.CHOSEN))
        # The buttons stay as they are, for the others there to press.
        if request.in_group:
            return Reply(notice=views.chosen_in_group(shared_language.here(context, tx) or code))
        if person.last_match_id or person.last_game or classroom.places(context, tx):
            screen = views.chosen(HOME_LINK if request.visit else RESUME_LINK)
        else:
            screen = views.chosen_by_newcomer()
        return Reply(screen, in_place=isinstance(request.input, Pressed))

    with reading_in(code):
        reply = await context.answer(save, lambda reply: reply)
    context.services.readers.changed(request.sender)
    return reply


@router.button(GroupLanguage)
async def group_language(context: Context, action: GroupLanguage) -> Reply:
    if (chat := chat_of(context)) is None or action.language not in ("", *LANGUAGES):
        raise Refusal(voice.unknown_button())
    if not await context.request.is_from_admin():
        raise Refusal(views.admins_only())
    if not action.language:
        shared = await context.read(lambda tx: group_languages.of_chat(tx, *chat))
        return Reply(views.choice_for_group(shared), in_place=True)

    def save(tx: Transaction) -> Screen:
        group_languages.choose(tx, *chat, action.language)
        return views.chosen_for_group()

    with reading_in(action.language):
        return await context.tell(save, in_place=True)


async def owed_offer(services: Services, owed: OwedMessage) -> Screen | None:
    """The offer of their device's language, unless they have chosen one since."""
    preferred = await services.database.read(lambda tx: languages.preference(tx, owed.person_id))
    if preferred is None or preferred.source != Source.OFFERED:
        return None
    with reading_in(preferred.language):
        return voice.language_offer()

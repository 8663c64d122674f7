"""A teacher's classes, making one, and the personal code that is their way back to them."""

from bot.account import commands as account
from bot.account.screens import CodeIsSafe, NewCode
from bot.chat.context import Context
from bot.chat.pages import Form, Page, Redirect, Route
from bot.chat.screen import Reply, Screen
from bot.school.classes.commands import classes as class_commands
from bot.school.classes.commands import lookup
from bot.school.classes.operations import queries
from bot.school.pages.commands.routes import is_at_risk
from bot.school.pages.screens import home as views
from bot.school.pages.screens.layout import HOME, path_of
from storage import classes
from storage.classes import Role
from storage.database import Transaction


async def home(context: Context, form: Form) -> Page:
    def load(tx: Transaction) -> Page:
        mine = lookup.memberships(context, tx).values()
        taught = [classes.load(tx, each.class_id) for each in mine if each.role == Role.TEACHER]
        cards = [
            views.card(
                each,
                classes.count(tx, each.id, Role.STUDENT),
                queries.open_rounds(tx, each, context.now),
            )
            for each in taught
        ]
        return views.home(cards, is_at_risk(context, tx))

    return await context.read(load)


async def create(context: Context, form: Form) -> Redirect:
    made = await context.commit(lambda tx: class_commands.create(context, tx, form.text("name")))
    return _with_code(path_of(made), (await account.with_teachers_code(context, Reply())).notice)


async def replace_code(context: Context, form: Form) -> Redirect:
    action = NewCode(await context.read(context.person_id))
    return _with_code("", (await account.replace_code(context, action)).screen)


async def code_is_safe(context: Context, form: Form) -> Redirect:
    action = CodeIsSafe(await context.read(context.person_id))
    told = (await account.code_is_safe(context, action)).notice
    return Redirect(notice=told.text if told else "")


def _with_code(path: str, code: Screen | None) -> Redirect:
    return Redirect(path, fields={"personal_code": code.copies} if code else {})


pages = (
    Route("GET", HOME, home, is_for_newcomers=True),
    Route("POST", HOME, create),
    Route("POST", f"{HOME}/code", replace_code),
    Route("POST", f"{HOME}/code/safe", code_is_safe),
)

"""Now: the live table of students. An open page asks for it twice a second."""

from bot.chat.pages import Page
from bot.school.classes.commands.lookup import as_sender
from bot.school.classes.operations import projecting, queries, reports
from bot.school.pages.commands.routes import ClassPages, ClassVisit
from bot.school.pages.screens import now as views
from bot.school.pages.screens.layout import Tab
from bot.school.projector.operations import path_of, reveal_place
from storage import projectors, seat_requests, sign_in_cards, teams
from storage.database import Transaction

pages = ClassPages()


@pages.shows("")
async def show(visit: ClassVisit) -> Page:
    context, school_class, now = visit.context, visit.school_class, visit.now
    class_id, services = school_class.id, context.services

    def fetch(tx: Transaction) -> views.Moment:
        token = projectors.token_if_any(tx, class_id)
        return views.Moment(
            as_sender(context, tx, reports.roster, class_id, visit.form.id("challenge"), now),
            [each for each in queries.current_rounds(tx, school_class, now) if each.is_waiting],
            teams.of_class(tx, class_id),
            sign_in_cards.absent(tx, class_id),
            seat_requests.of_class(tx, class_id, now),
            path_of(token) if token else None,
            projecting.current(tx, school_class, now),
            queries.opened_rounds(tx, school_class, now) if token else (),
            reveal_place(tx, school_class, now) if token else None,
        )

    if here := context.request.visit:
        # Its students may be on this network, where others' wrong guesses must not shut them out.
        services.guesses.was_right(here.network, school_class.code)
    facts = await context.read_many(
        fetch, lambda found: views.facts(found, services.site.url or "")
    )
    return visit.page("now", Tab.NOW, **facts)

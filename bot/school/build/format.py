"""The Build challenge: its terms, and what people are told of it."""

from bot.i18n import lazy
from bot.school.build.rules.log import STEPS
from bot.school.classes.rules.format import Assignment, Unit

FORMAT = Assignment(
    name="build",
    # Translators: Students have a chatbot build a web page, and test it.
    title=lazy("Build", context="challenge"),
    summary=lazy("Test a chatbot's Nim"),
    # Translators: Tester is another challenge's title.
    teaches=lazy(
        "Ask a chatbot clearly, then test its work. Results are each student's own word. With no "
        "chatbot, set Tester instead"
    ),
    minutes=25,
    brief=lazy(
        "Ask a chatbot for a Nim page, and test it. You score for knowing what should happen and "
        "for finishing your log, not for how good the page is."
    ),
    moral=lazy(
        "A chatbot guesses whatever you leave out, and sounds just as sure when it is wrong. Say "
        "exactly what you want, and work out each answer before you try it."
    ),
    meaning=lazy(
        "The score, out of 100, is up to 80 for knowing what a Nim page should do, and 20 for a "
        "finished log. How good the chatbot's page was counts for nothing, and what it did is the "
        "student's own word."
    ),
    unit=Unit.STEP,
    budget_option="steps",
    games=STEPS,
    budgets=range(STEPS, STEPS + 1),
    medals=(90, 75),
    asks_about=("nim",),
    is_revisable=True,
)

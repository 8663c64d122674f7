"""The Build challenge: its terms, and what people are told of it."""

from bot.school.build.rules.log import STEPS
from bot.school.classes.rules.format import Assignment

FORMAT = Assignment(
    name="build",
    title="Build",
    summary="Test a chatbot's Nim",
    teaches="Ask a chatbot clearly, then test its work. Results are each student's own word. "
    "With no chatbot, set Tester instead",
    minutes=25,
    brief="Ask a chatbot for a Nim page, and test it. You score for knowing what should happen "
    "and for finishing your log, not for how good the page is.",
    moral="A chatbot guesses whatever you leave out, and sounds just as sure when it is wrong. "
    "Say exactly what you want, and work out each answer before you try it.",
    meaning="The score, out of 100, is up to 80 for knowing what a Nim page should do, and 20 for"
    " a finished log. How good the chatbot's page was counts for nothing, and what it did is the "
    "student's own word.",
    unit="step",
    budget_option="steps",
    games=STEPS,
    budgets=range(STEPS, STEPS + 1),
    medals=(90, 75),
    asks_about=("nim",),
    is_revisable=True,
)

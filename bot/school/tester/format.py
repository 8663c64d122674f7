"""The Tester challenge: its terms, and what people are told of it."""

from bot.i18n import lazy
from bot.school.classes.rules.format import Assignment, Unit

FORMAT = Assignment(
    name="tester",
    # Translators: Someone who tests software.
    title=lazy("Tester", context="challenge"),
    summary=lazy("Find faults in Nim programs"),
    teaches=lazy("Test a program before you trust it"),
    minutes=15,
    # Translators: A fault is a bug. To pass a program is to declare it free of faults.
    brief=lazy(
        "Most of these Nim programs have a fault. Choose an input, say what should happen, and "
        "run it. Then name the fault, or pass the program. You score for right expectations and "
        "right verdicts."
    ),
    moral=lazy(
        "A program can look right and still be wrong, whether a person or a chatbot wrote it. "
        "Work out the answer before you run it, and try the edges: the smallest, the biggest and "
        "the silly. A passed test speaks only for the input that you tried."
    ),
    meaning=lazy(
        "The score, out of 100, shows how well the student tested computer programs: up to 60 for "
        "choosing good tests and knowing what should happen, and 40 for saying rightly what was "
        "wrong, if anything."
    ),
    unit=Unit.PROGRAM,
    budget_option="programs",
    games=5,
    # With fewer, luck could earn a medal.
    budgets=range(3, 9),
    medals=(90, 75),
    asks_about=("nim",),
)

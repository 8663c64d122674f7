"""The backward solution: the whole answer first, and then step by step."""

from bot.chat.actions import Run
from bot.chat.screen import Button, Screen, Tone, rows_of
from bot.chat.text import Text, bold, inline, paragraphs
from bot.views.actions import HelpPage, SolveStep
from bot.views.games import MATCHBOX_VIEWS, VIEWS


def solution(game: str, variation: int = 0, step: int = 0) -> Screen:
    """Step 0 is the summary."""
    view = MATCHBOX_VIEWS[game]
    variations = list(view.variations.items())
    variation = min(variation, len(variations) - 1)
    worked = view.worked_solution(variations[variation][1])
    step = min(step, len(worked.steps))

    def to(label: str, number: int, tone: Tone = Tone.NORMAL) -> Button:
        return Button(label, SolveStep(game, variation, number), tone)

    if step:
        heading = inline(bold(f"Solving {view.title}"), f" · step {step} of {len(worked.steps)}")
        moves = [to("Back", step - 1)] if step > 1 else []
        moves += [to("Next", step + 1, Tone.PRIMARY)] if step < len(worked.steps) else []
        return Screen(
            paragraphs(heading, worked.steps[step - 1]), [[*moves, to("Whole answer", 0)]]
        )
    others = [
        Button(label, SolveStep(game, number, 0))
        for number, (label, _) in enumerate(variations)
        if number != variation
    ]
    buttons = [
        to("Step by step", 1, Tone.PRIMARY),
        *others,
        Button("How it learns", HelpPage("how", 1)),
        Button("Try it", Run(f"/play {game}")),
    ]
    return Screen(
        paragraphs(bold(f"{view.title}, solved backward"), worked.summary), rows_of(buttons, 2)
    )


def too_big(game: str, instead: Text) -> Screen:
    text = paragraphs(bold(f"Solving {VIEWS[game].title}"), instead)
    buttons = [
        Button("Solve Nim instead", Run("/solve nim")),
        Button("Try it", Run(f"/play {game}")),
    ]
    return Screen(text, [buttons])

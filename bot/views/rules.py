"""The learning rules in words, and choosing among them."""

from collections.abc import Sequence

from bot.chat.actions import RunFor
from bot.chat.screen import Button, Screen, Tone, rows_of
from bot.chat.text import bold, inline, lines, paragraphs
from bot.views import words
from bot.views.owners import whose
from storage.learners import StoredLearner

RULES = {
    "cups": "A win adds 2 beads for each move it made. A loss takes 1 away, but never the last.",
    "gardner": "A loss throws out the last bead it drew. A win changes nothing.",
    "prune": "A loss throws out the last bead it drew. A win clears out that bead's rivals.",
    "reward": "A loss throws out the last bead it drew. A win adds one more like it.",
    "menace": "For each move it made, a win adds 3 beads, a draw adds 1 and a loss takes 1 away.",
    "prover": "It remembers both sides' moves, and keeps a bead only for the soundest it knows.",
    "teachable": "No beads: a bot with habits and a memory, which /bot lets you teach and tune.",
    "backward": "It trains on endgames first, and starts further back as it masters each stage.",
    "rote": "It stores the positions it has played, so that its search sees further next time.",
    "polynomial": "It learns what things such as the centre are worth, by correcting its guesses.",
    "signature": "It copies the kinds of move that good players choose, from books and from you.",
}


def menu(stored: StoredLearner, rules: Sequence[str], name: str | None) -> Screen:
    learner = stored.learner
    text = paragraphs(
        inline(whose(learner, name), f" uses the {learner.rule} rule."),
        lines(*(inline(bold(f"{rule}:"), f" {RULES[rule]}") for rule in rules)),
        "Each rule keeps its own learner, so switching loses nothing.",
    )
    others = [
        Button(rule, RunFor(stored.person_id or 0, f"/rule {learner.game.name} {rule}"))
        for rule in rules
        if rule != learner.rule
    ]
    return Screen(text, rows_of(others, 3))


def switched(stored: StoredLearner, name: str | None) -> Screen:
    learner = stored.learner
    text = paragraphs(
        inline(whose(learner, name), f" now uses the {learner.rule} rule. {RULES[learner.rule]}"),
        f"{words.its_record(learner.record)} Your other rules' learners are kept.",
    )
    return Screen(text, [next_steps(stored)])


def next_steps(stored: StoredLearner) -> list[Button]:
    owner, game = stored.person_id or 0, stored.learner.game.name
    return [
        Button("Play", RunFor(owner, f"/play {game}"), Tone.PRIMARY),
        Button("Cups", RunFor(owner, f"/cups {game}")),
        Button("Train", RunFor(owner, f"/train {game}")),
    ]

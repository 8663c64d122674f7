"""What a personal game's result adds about the machine, and what it offers to do next."""

from bot.chat.screen import Button
from bot.chat.text import Text, fill, paragraphs
from bot.i18n import _
from bot.play.screens import condition, hunt, meter
from bot.play.screens.rematch import Rematch
from bot.views import words
from engine.assessment import Report
from engine.game import Seat
from engine.games.nim import Nim
from engine.games.social.base import is_head_to_head

# One row on a phone. Any cures that are left out are behind Why?.
MOST_OFFERS = 2
CLASSIC = "cups"


def footer(report: Report, rematch: Rematch, its_seat: Seat) -> Text:
    """The hunt's count, and at most one piece of news."""
    match, news = rematch.stored.match, None
    if report.new_rule:
        # Translators: {rule} is the name of a learning rule, such as "Hindsight".
        news = fill(
            "Try {rule}, which learns from just a few games. You keep this machine too.",
            rule=words.rule(report.new_rule),
        )
    elif not report.is_cracking:
        news = condition.news(report, match, its_seat) or meter.news(report.meter)
    if not news and report.lesson and report.record.games == 1 and _can_undo(rematch):
        # Translators: "Undo" is a button, and "it" is the reader's bot.
        news = fill("Undo keeps the lesson. Go back past its mistake, and see if it does better.")
    return paragraphs(hunt.count(report), news)


def offers(report: Report, rematch: Rematch, its_seat: Seat, way_back: str | None) -> list[Button]:
    """`way_back` is the rule of the usual machine, if the person has left that for this one."""
    match, button = rematch.stored.match, rematch.button
    game, swap = match.game.name, rematch.same_start(its_seat)
    found: list[Button] = []
    if report.is_cracking:
        found = [] if match.backdrop.varies else [button(_("Try other piles"), rematch.varied())]
    elif rematch.bot and report.lesson:
        found = [button(_("Swap seats"), swap)] if is_head_to_head(match.game) else []
        found.append(button(_("Teach it"), f"/bot teach id:{rematch.bot.id}"))
    else:
        found = condition.offers(report, match, its_seat, swap, button)
    cures = meter.cures(report.meter, game, its_seat, swap, button)
    if rematch.bot:
        return found + cures
    machines = _other_machines(report, rematch, way_back)
    return (found or cures)[: MOST_OFFERS - len(machines)] + machines


def _other_machines(report: Report, rematch: Rematch, way_back: str | None) -> list[Button]:
    game, labels = rematch.stored.match.game, {}
    if report.new_rule:
        # Translators: A button. {rule} is the name of a learning rule.
        labels[report.new_rule] = _("Try {rule}", rule=words.rule(report.new_rule))
    elif way_back:
        # Translators: A button. {rule} is the name of a learning rule.
        labels[way_back] = _("Back to {rule}", rule=words.rule(way_back))
    if isinstance(game, Nim) and report.rule != CLASSIC:
        labels[CLASSIC] = _("Play the classic cups")
    return [rematch.button(label, f"/play {game.name} {rule}") for rule, label in labels.items()]


def _can_undo(rematch: Rematch) -> bool:
    game = rematch.stored.match.game
    return bool(rematch.bot) and is_head_to_head(game) and not game.hides

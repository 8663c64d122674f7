"""Checkers games going in and out as PDN."""

from collections.abc import Sequence

from bot.chat.actions import Run
from bot.chat.screen import Button, Document, Screen, Tone
from bot.chat.text import Text, fill, inline, lines, paragraphs, quoted
from bot.i18n import _, lazy, ngettext
from bot.views import words
from bot.views.drafts import keep_or_discard
from bot.views.errors import sentence
from bot.views.voice import say
from engine.games.checkers.pdn import Skipped, write_game
from engine.learners.samuel.book import Reading
from storage.matches import Occupant, StoredMatch

WHAT_PDN_IS = lazy("PDN looks like 1. 11-15 23-19 2. 8-11.")
# Translators: "Keep" is the button, and "them" the games that a machine has studied.
_KEEP = lazy("Keep adds them to its tables, and makes it the checkers machine that you play.")


def why_skipped(game: Skipped) -> str:
    return sentence(game.error) if game.error else game.reason


def _skipped(each: Skipped) -> Text:
    game, reason = _("Game {n}", n=each.number), why_skipped(each)
    return inline(game, ", " if each.move else None, each.move and quoted(each.move), ": ", reason)


def summary(reading: Reading, most: int) -> Text:
    others = reading.skipped_count - len(shown := reading.skipped[:most])
    games = ngettext("{n} game", "{n} games", reading.games, context="studied moves from")
    skipped = ngettext("I skipped {n} game:", "I skipped {n} games:", reading.skipped_count)
    return lines(
        ngettext(
            "It studied {n} move from {games}.",
            "It studied {n} moves from {games}.",
            reading.moves,
            games=games,
        ),
        skipped if shown else None,
        *map(_skipped, shown),
        ngettext("…and {n} more.", "…and {n} more.", others, context="games") if others else None,
    )


def studying(learner: Text, rule: str, file: str) -> Text:
    return fill(
        "{learner} ({rule}): studying {file}",
        learner=learner,
        rule=words.rule(rule),
        file=quoted(file),
    )


def studied(heading: Text, reading: Reading, draft_id: int | None) -> Screen:
    """The result of studying a book. With no draft, there was nothing to learn from."""
    if not reading.games + reading.skipped_count:
        return say(_("I found no games in that file, so it learned nothing."), " ", WHAT_PDN_IS)
    closing = _KEEP if draft_id else _("It learned nothing.")
    text = paragraphs(heading, summary(reading, most=8), closing)
    return Screen(text, keep_or_discard(draft_id) if draft_id else ())


def export(games: Sequence[StoredMatch], person_id: int) -> Screen:
    if not games:
        text = lines(_("You have no checkers games to export yet."))
        return Screen(text, [[Button(_("Play"), Run("/play checkers"), Tone.PRIMARY)]])

    # Not translated: a PDN file's tags.
    def called(who: Occupant, kind: str) -> str:
        if who.person_id:
            return "You" if who.person_id == person_id else "A friend"
        return f"Matchbox {who.player or kind}".strip()

    # Not translated: a PDN file's tags.
    def tags(stored: StoredMatch) -> dict[str, str]:
        black, white = map(called, stored.seats, stored.match.backdrop.players)
        return {"Event": f"Matchbox game {stored.id}", "Black": black, "White": white}

    data = "\n".join(write_game(each.match, tags(each)) for each in games).encode()
    text = lines(
        ngettext(
            "Your last checkers game, as PDN.", "Your last {n} checkers games, as PDN.", len(games)
        )
    )
    return Screen(text, attachment=Document("matchbox-checkers.pdn", data))


def only_checkers() -> Screen:
    return say(
        _("PDN is for checkers games: [/export checkers pdn]. Machines come as JSON or CSV.")
    )

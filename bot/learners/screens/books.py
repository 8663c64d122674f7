"""Checkers games going in and out as PDN."""

from collections.abc import Sequence

from bot.chat.actions import Run
from bot.chat.screen import Button, Document, Screen, Tone
from bot.chat.text import Text, fill, lines, paragraphs, quoted
from bot.views import words
from bot.views.drafts import keep_or_discard
from bot.views.errors import sentence
from bot.views.voice import say
from engine.games.checkers.pdn import Skipped, write_game
from engine.learners.samuel.book import Reading
from storage.matches import Occupant, StoredMatch

WHAT_PDN_IS = "PDN looks like 1. 11-15 23-19 2. 8-11."
_KEEP = "Keep adds them to its tables, and makes it the checkers machine that you play."


def why_skipped(game: Skipped) -> str:
    return sentence(game.error) if game.error else game.reason


def _skipped(each: Skipped) -> Text:
    template = "Game {number:,}, {move}: {reason}" if each.move else "Game {number:,}: {reason}"
    move = quoted(each.move or "")
    return fill(template, number=each.number, move=move, reason=why_skipped(each))


def summary(reading: Reading, most: int) -> Text:
    others = reading.skipped_count - len(shown := reading.skipped[:most])
    return lines(
        f"It studied {words.count(reading.moves, 'move')} from "
        f"{words.count(reading.games, 'game')}.",
        f"I skipped {words.count(reading.skipped_count, 'game')}:" if shown else None,
        *map(_skipped, shown),
        f"…and {others:,} more." if others else None,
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
        return say(f"I found no games in that file, so it learned nothing. {WHAT_PDN_IS}")
    closing = _KEEP if draft_id else "It learned nothing."
    text = paragraphs(heading, summary(reading, most=8), closing)
    return Screen(text, keep_or_discard(draft_id) if draft_id else ())


def export(games: Sequence[StoredMatch], person_id: int) -> Screen:
    if not games:
        text = lines("You have no checkers games to export yet.")
        return Screen(text, [[Button("Play", Run("/play checkers"), Tone.PRIMARY)]])

    def called(who: Occupant, kind: str) -> str:
        if who.person_id:
            return "You" if who.person_id == person_id else "A friend"
        return f"Matchbox {who.player or kind}".strip()

    def tags(stored: StoredMatch) -> dict[str, str]:
        black, white = map(called, stored.seats, stored.match.backdrop.players)
        return {"Event": f"Matchbox game {stored.id}", "Black": black, "White": white}

    data = "\n".join(write_game(each.match, tags(each)) for each in games).encode()
    text = lines(f"Your {words.last(len(games), 'checkers game')}, as PDN.")
    return Screen(text, attachment=Document("matchbox-checkers.pdn", data))


def only_checkers() -> Screen:
    return say("PDN is for checkers games: [/export checkers pdn]. Machines come as JSON or CSV.")

"""A matchbox learner's draws and lessons in words, and its screens."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from bot.chat.screen import Screen
from bot.chat.text import Part, Text, block, bold, lines, paragraphs
from bot.views import cups, stats, training
from bot.views.games import MATCHBOX_VIEWS
from bot.views.learning import how_it_learns
from bot.views.machines.base import Draft, Games, LearnerView, Opened
from bot.views.words import sentence
from engine.evidence import Basis, BeadChange, BeadDraw, BeadLesson
from engine.game import Game, Move, Position, Result, Seat, SmallGame
from engine.graph import graph_of
from engine.jobs import Job
from engine.lab.methods import ExactRun
from engine.lab.varied import VariedRun
from engine.learners.beads import BEAD_RULES
from engine.match import Match, Turn
from storage.learners import StoredLearner

# A longer row of beads would wrap on a phone.
LONGEST_ROW = 9
MOST_CHANGES = 12

_IN_BRIEF = {
    "cups": "A win adds 2 beads for each move it made, and a loss takes 1, but never the last.",
    "gardner": "A loss throws out the last bead it drew, and a win changes nothing.",
    "prune": "A loss throws out the last bead it drew, and a win clears out its rivals.",
    "reward": "A loss throws out the last bead it drew, and a win adds another like it.",
    "menace": "For each move it made, a win adds 3 beads, a draw adds 1 and a loss takes 1.",
    "watch": "Like Classic cups, but it learns from your moves too.",
}
# The second of each is for a mirrored board, since /cups gives the move another name in that cup.
_KEPT = ("It kept only {move} in {cup}.", "It threw out every choice but {move}.")
_THREW_OUT = ("It threw out {move} from {cup}.", "It threw out its move {move}.")
_ADDED_ONE = ("It added a bead for {move} to {cup}.", "It added a bead for {move}.")
_ADDED = {
    Result.WIN: "It added beads for the moves that it won with.",
    Result.DRAW: "The draw earned it a bead for each move that it chose.",
    Result.LOSS: "It added beads for the moves that you won with.",
}
_WHY_NOTHING = {
    ("cups", Result.LOSS): "No beads changed: each bead it drew was the last of its colour.",
    ("gardner", Result.WIN): "No beads changed: this rule learns only from losses.",
    ("prune", Result.WIN): "No beads changed: its last choice was already certain.",
}
_BASES = {
    Basis.BEADS: "That is the whole reason. It has only its beads: it doesn't look ahead, "
    "and doesn't know if the move is good. Earlier games set the odds, and luck did the rest.",
    Basis.PROVEN_WIN: "From the games it has seen, it has proved that this move wins.",
    Basis.PROVEN_SAFE: "From the games it has seen, it has proved that this move can't lose.",
    Basis.PROVEN_LOST: "It has proved that every move here loses to best play. It kept beads for "
    "those that have turned out best so far.",
    Basis.BEST_GUESS: "It has no proof here yet. It kept beads for the moves that look soundest, "
    "going by the games it has seen.",
    Basis.UNEXPLORED: "It has never seen where any of these moves leads, so this was luck.",
}


class MatchboxView(LearnerView):
    untaught = "No beads changed: a resigned game teaches it nothing."
    csv_note = "A CSV holds its beads, but not its record. JSON holds everything."

    def __init__(self, rule: str = "") -> None:
        super().__init__(rule)
        self.in_brief = _IN_BRIEF.get(rule, self.in_brief)

    def thinking(self, who: str, game: Game[Position], position: Position, why: BeadDraw) -> Text:
        assert isinstance(game, SmallGame)
        return _draw(who, game, position, why)

    def reason(self, game: Game[Position], position: Position, turn: Turn) -> Text:
        assert isinstance(turn.why, BeadDraw)
        return paragraphs(self.thinking("it", game, position, turn.why), _odds(turn.why))

    def lesson(self, match: Match, seat: Seat, rule: str, lesson: BeadLesson) -> Text:
        if not lesson.changes:
            return lines(self.why_nothing_changed(rule, lesson))
        on_board = moves_on_board(match, seat)
        listed = tuple(_as_played(each, on_board) for each in lesson.changes[:MOST_CHANGES])
        shown = [f"{_bead(match, each)}: {each.before} → {each.after}" for each in listed]
        if hidden := len(lesson.changes) - len(shown):
            shown.append(f"…and {hidden} more, in [/cups].")
        if listed != lesson.changes[:MOST_CHANGES]:
            twin = MATCHBOX_VIEWS[match.game.name].twin
            shown.append(f"These moves are as on your board. In [/cups], it may be {twin}.")
        return lines(bold("What it learned"), *shown, self.after_changes(match, rule, lesson))

    def in_a_sentence(self, match: Match, seat: Seat, lesson: BeadLesson) -> str:
        if not lesson.changes:
            return self.why_nothing_changed(self.rule, lesson)

        def told(wordings: tuple[str, str], change: BeadChange) -> str:
            view, (with_cup, without) = MATCHBOX_VIEWS[match.game.name], wordings
            move = _as_played(change, moves_on_board(match, seat)).move
            wording = with_cup if move == change.move else without
            return wording.format(move=view.bead_name(move), cup=view.cup_in_play(change.cup))

        if self.rule not in BEAD_RULES:
            return "It changed its beads after this game."
        rule, last = BEAD_RULES[self.rule], lesson.changes[-1]
        if lesson.result == Result.WIN and rule.prunes:
            held = (*lesson.changes, *lesson.unchanged)
            kept = next(each for each in held if each.cup == last.cup and each.after)
            return told(_KEPT, kept)
        if lesson.result == Result.WIN and not rule.every_bead:
            return told(_ADDED_ONE, last)
        if any(each.after > each.before for each in lesson.changes):
            return _ADDED[lesson.result]
        if emptied := [each for each in lesson.changes if not each.after]:
            return told(_THREW_OUT, emptied[-1])
        if lesson.result == Result.WIN:
            return "It took a bead away from moves that you lost with."
        return "It took a bead away from moves that it lost with."

    def why_nothing_changed(self, rule: str, lesson: BeadLesson) -> str:
        if not lesson.unchanged:
            return "No beads changed: it never drew a bead."
        if lesson.result == Result.DRAW:
            return "No beads changed: this rule learns nothing from a draw."
        gone = "No beads changed: that bead had already gone."
        return _WHY_NOTHING.get((rule, lesson.result), gone)

    def after_changes(self, match: Match, rule: str, lesson: BeadLesson) -> Part:
        """What the list of changes leaves unexplained."""
        if not (lesson.result == Result.LOSS and rule in BEAD_RULES and BEAD_RULES[rule].floor):
            return None
        return lines(
            *(f"{_bead(match, each)} stays at 1: it is the last" for each in lesson.unchanged)
        )

    def how_it_learns(self) -> Text:
        return how_it_learns()

    def cups(self, opened: Opened) -> Job[Screen]:
        yield from ()
        return cups.show(opened)

    def cups_in_words(self, opened: Opened, page: int) -> Job[Screen]:
        yield from ()
        return cups.in_words(opened, page)

    def charted(self, stored: StoredLearner) -> tuple[int, int]:
        return stored.base_version, stats.CHARTED_GAMES

    def stats(
        self, stored: StoredLearner, games: Games, recent: Games, name: str | None
    ) -> Job[Screen]:
        return stats.exactly(stored.learner, games, recent, name)

    def trained(self, draft: Draft, run: ExactRun | VariedRun) -> Job[Sequence[Screen]]:
        yield from ()
        return training.cups(draft, run), training.result(draft, run)


def _odds(why: BeadDraw) -> Text:
    if why.drawn is None:
        return lines("Lost games have taken every bead from it, and with none to draw it resigns.")
    return paragraphs(chance_of(why), _BASES[why.basis])


def chance_of(why: BeadDraw) -> str:
    """How likely the bead that was drawn had been."""
    assert why.drawn is not None
    count, total = why.beads[why.drawn], sum(why.beads.values())
    if total == 1:
        return "That was the only bead."
    return f"That move had {count:,} of the {total:,} beads: a {count / total:.0%} chance."


def _draw(who: str, game: SmallGame[Position], position: Position, why: BeadDraw) -> Text:
    """The cup that was opened, with its moves as they are on the actual board."""
    view, place = MATCHBOX_VIEWS[game.name], graph_of(game).locate(position)
    actual = dict(zip(place.node.moves, place.moves, strict=True))
    opened = f"{sentence(who)} opened {view.cup_in_play(why.cup)}"
    if why.drawn is None:
        return lines(f"{opened}, and it was empty.")
    if any(move != played for move, played in actual.items()):
        opened += f" ({view.twin})"
    names = {move: view.bead_name(actual[move]) for move in why.beads}
    return lines(f"{opened}:", bead_table(why.beads, names, why.drawn))


def bead_table(
    beads: Mapping[Move, int], names: Mapping[Move, str], drawn: Move | None = None
) -> Text:
    rows = {move: _row(count) for move, count in beads.items()}
    name_width, row_width = max(map(len, names.values())), max(map(len, rows.values()))
    return block(
        f"{names[move]:<{name_width}} {rows[move]:<{row_width}} {count}"
        + (" ← picked" if move == drawn else "")
        for move, count in beads.items()
    )


def _row(count: int) -> str:
    return "●" * count if count <= LONGEST_ROW else "●" * (LONGEST_ROW - 1) + "…"


def _bead(match: Match, change: BeadChange) -> str:
    view = MATCHBOX_VIEWS[match.game.name]
    return f"{sentence(view.cup_in_play(change.cup))}, {view.bead_name(change.move)}"


def _as_played(change: BeadChange, on_board: Mapping[tuple[str, Move], Move]) -> BeadChange:
    return replace(change, move=on_board.get((change.cup, change.move), change.move))


def moves_on_board(match: Match, seat: Seat) -> dict[tuple[str, Move], Move]:
    """What each colour of the cups in this game was called on the actual board."""
    assert isinstance(match.game, SmallGame)
    named: dict[tuple[str, Move], Move] = {}
    for position, turn in match.history(seat):
        place = graph_of(match.game).locate(position)
        for colour, move in enumerate(place.moves):
            # Mirror images share a colour, and the one that was played is the one to name.
            was_played = place.colours.get(turn.move) == colour
            named[place.node.key, place.node.moves[colour]] = turn.move if was_played else move
    return named

"""A matchbox learner's draws and lessons in words, and its screens."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import cast

from bot.chat.screen import Screen
from bot.chat.text import Part, Text, block, bold, fill, lines, paragraphs
from bot.i18n import Lazy, Noun, _, lazy, ngettext, translated
from bot.views import cups, stats, training
from bot.views.games import MATCHBOX_VIEWS
from bot.views.games.base import CupSaying, Twin
from bot.views.learning import how_it_learns
from bot.views.machines.base import Draft, Games, LearnerView, Opened
from bot.views.participants import IT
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
    # Translators: Each of these sums up a learning rule. "It" is the machine, which picks a move by
    # drawing a bead at random. "The last" is the last bead of that colour.
    "cups": lazy(
        "A win adds 2 beads for each move it made, and a loss takes 1, but never the last."
    ),
    "gardner": lazy("A loss throws out the last bead it drew, and a win changes nothing."),
    # Translators: Its rivals are the other beads in the same cup.
    "prune": lazy("A loss throws out the last bead it drew, and a win clears out its rivals."),
    "reward": lazy("A loss throws out the last bead it drew, and a win adds another like it."),
    # Translators: "A draw" is a tied game.
    "menace": lazy("For each move it made, a win adds 3 beads, a draw adds 1 and a loss takes 1."),
    # Translators: "Classic cups" is the name of another learning rule.
    "watch": lazy("Like Classic cups, but it learns from your moves too."),
}
# The second of each is for a mirrored board, since /cups gives the move another name in that cup.
_KEPT = (
    CupSaying(
        # Translators: In these, {move} names a move and its beads, such as "take 2" or "a1-a2". It
        # never changes its form, so put it after a colon or in quotation marks if need be. {cup} is
        # a number.
        cup=lazy("It kept only {move} in cup {cup}."),
        box=lazy("It kept only {move} in box {cup}."),
        # Translators: In "the cup for “{cup}”", {cup} is a position in a game's notation.
        position=lazy("It kept only {move} in the cup for “{cup}”."),
    ),
    lazy("It threw out every choice but {move}."),
)
_THREW_OUT = (
    CupSaying(
        cup=lazy("It threw out {move} from cup {cup}."),
        box=lazy("It threw out {move} from box {cup}."),
        position=lazy("It threw out {move} from the cup for “{cup}”."),
    ),
    lazy("It threw out its move {move}."),
)
_ADDED_ONE = (
    CupSaying(
        cup=lazy("It added a bead for {move} to cup {cup}."),
        box=lazy("It added a bead for {move} to box {cup}."),
        position=lazy("It added a bead for {move} to the cup for “{cup}”."),
    ),
    lazy("It added a bead for {move}."),
)
_OPENED = CupSaying(
    # Translators: {who} is a machine: "it", "your machine". A table of the beads follows.
    cup=lazy("{who} opened cup {cup}:"),
    box=lazy("{who} opened box {cup}:"),
    position=lazy("{who} opened the cup for “{cup}”:"),
)
_OPENED_TWIN = CupSaying(
    # Translators: {twin} is such as "a mirror image": how the cup's position differs.
    cup=lazy("{who} opened cup {cup} ({twin}):"),
    box=lazy("{who} opened box {cup} ({twin}):"),
    position=lazy("{who} opened the cup for “{cup}” ({twin}):"),
)
_OPENED_EMPTY = CupSaying(
    cup=lazy("{who} opened cup {cup}, and it was empty."),
    box=lazy("{who} opened box {cup}, and it was empty."),
    position=lazy("{who} opened the cup for “{cup}”, and it was empty."),
)
_AS_ON_BOARD = {
    # Translators: "It" is the board here.
    Twin.MIRRORED: lazy("These moves are as on your board. In [/cups], it may be a mirror image."),
    Twin.TURNED: lazy(
        "These moves are as on your board. In [/cups], it may be turned or mirrored."
    ),
    Twin.MATCHING: lazy(
        "These moves are as on your board. In [/cups], it may be a matching position."
    ),
}
_ADDED = {
    Result.WIN: lazy("It added beads for the moves that it won with."),
    # Translators: "The draw" is a tied game.
    Result.DRAW: lazy("The draw earned it a bead for each move that it chose."),
    Result.LOSS: lazy("It added beads for the moves that you won with."),
}
_WHY_NOTHING = {
    ("cups", Result.LOSS): lazy("No beads changed: each bead it drew was the last of its colour."),
    ("gardner", Result.WIN): lazy("No beads changed: this rule learns only from losses."),
    ("prune", Result.WIN): lazy("No beads changed: its last choice was already certain."),
}
_BASES = {
    # Translators: It follows the chance that a move had, in answer to "Why that move?".
    Basis.BEADS: lazy(
        "That is the whole reason. It has only its beads: it doesn't look ahead, "
        "and doesn't know if the move is good. Earlier games set the odds, and luck did the rest."
    ),
    Basis.PROVEN_WIN: lazy("From the games it has seen, it has proved that this move wins."),
    Basis.PROVEN_SAFE: lazy("From the games it has seen, it has proved that this move can't lose."),
    # Translators: "Loses to best play": loses if the opponent makes no mistake.
    Basis.PROVEN_LOST: lazy(
        "It has proved that every move here loses to best play. It kept beads for "
        "those that have turned out best so far."
    ),
    Basis.BEST_GUESS: lazy(
        "It has no proof here yet. It kept beads for the moves that look soundest, "
        "going by the games it has seen."
    ),
    Basis.UNEXPLORED: lazy("It has never seen where any of these moves leads, so this was luck."),
}


class _InBrief:
    """Reads as the summary of a view's rule. Unlike a property, a plug-in can assign over it."""

    def __get__(self, view: LearnerView | None, owner: type | None = None) -> str:
        return str(_IN_BRIEF.get(view.rule, "")) if view else ""


class MatchboxView(LearnerView):
    untaught = translated("No beads changed: a resigned game teaches it nothing.")
    csv_note = translated("A CSV holds its beads, but not its record. JSON holds everything.")
    in_brief = cast(str, _InBrief())

    def thinking(self, who: str, game: Game[Position], position: Position, why: BeadDraw) -> Text:
        assert isinstance(game, SmallGame)
        return _draw(who, game, position, why)

    def reason(self, game: Game[Position], position: Position, turn: Turn) -> Text:
        assert isinstance(turn.why, BeadDraw)
        return paragraphs(self.thinking(IT.name, game, position, turn.why), _odds(turn.why))

    def lesson(self, match: Match, seat: Seat, rule: str, lesson: BeadLesson) -> Text:
        if not lesson.changes:
            return lines(self.why_nothing_changed(rule, lesson))
        on_board = moves_on_board(match, seat)
        listed = tuple(_as_played(each, on_board) for each in lesson.changes[:MOST_CHANGES])
        shown: list[Part] = [
            fill("{bead}: {was} → {now}", bead=_bead(match, each), was=each.before, now=each.after)
            for each in listed
        ]
        if hidden := len(lesson.changes) - len(shown):
            shown.append(
                # Translators: More changes to its beads.
                ngettext("…and {n} more, in [/cups].", "…and {n} more, in [/cups].", hidden)
            )
        if listed != lesson.changes[:MOST_CHANGES]:
            shown.append(_AS_ON_BOARD[MATCHBOX_VIEWS[match.game.name].twin])
        return lines(bold(_("What it learned")), *shown, self.after_changes(match, rule, lesson))

    def in_a_sentence(self, match: Match, seat: Seat, lesson: BeadLesson) -> str:
        if not lesson.changes:
            return self.why_nothing_changed(self.rule, lesson)

        def told(wordings: tuple[CupSaying, Lazy], change: BeadChange) -> str:
            view, (with_cup, without) = MATCHBOX_VIEWS[match.game.name], wordings
            move = _as_played(change, moves_on_board(match, seat)).move
            if move != change.move:
                return without.format(move=view.bead_name(move))
            return view.of_cup_in_play(with_cup, change.cup, move=view.bead_name(move))

        if self.rule not in BEAD_RULES:
            return _("It changed its beads after this game.")
        rule, last = BEAD_RULES[self.rule], lesson.changes[-1]
        if lesson.result == Result.WIN and rule.prunes:
            held = (*lesson.changes, *lesson.unchanged)
            kept = next(each for each in held if each.cup == last.cup and each.after)
            return told(_KEPT, kept)
        if lesson.result == Result.WIN and not rule.every_bead:
            return told(_ADDED_ONE, last)
        if any(each.after > each.before for each in lesson.changes):
            return str(_ADDED[lesson.result])
        if emptied := [each for each in lesson.changes if not each.after]:
            return told(_THREW_OUT, emptied[-1])
        if lesson.result == Result.WIN:
            return _("It took a bead away from moves that you lost with.")
        return _("It took a bead away from moves that it lost with.")

    def why_nothing_changed(self, rule: str, lesson: BeadLesson) -> str:
        if not lesson.unchanged:
            return _("No beads changed: it never drew a bead.")
        if lesson.result == Result.DRAW:
            # Translators: "A draw" is a tied game.
            return _("No beads changed: this rule learns nothing from a draw.")
        gone = _("No beads changed: that bead had already gone.")
        return str(_WHY_NOTHING.get((rule, lesson.result), gone))

    def after_changes(self, match: Match, rule: str, lesson: BeadLesson) -> Part:
        """What the list of changes leaves unexplained."""
        if not (lesson.result == Result.LOSS and rule in BEAD_RULES and BEAD_RULES[rule].floor):
            return None
        last = (_bead(match, each) for each in lesson.unchanged)
        # Translators: {bead} is such as "Cup 7, take 2". A colour's last bead is never taken.
        return lines(*(_("{bead} stays at 1: it is the last", bead=bead) for bead in last))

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
        return lines(
            # Translators: "It" is first the cup, and then the machine.
            _("Lost games have taken every bead from it, and with none to draw it resigns.")
        )
    return paragraphs(chance_of(why), _BASES[why.basis])


def chance_of(why: BeadDraw) -> str:
    """How likely the bead that was drawn had been."""
    assert why.drawn is not None
    count, total = why.beads[why.drawn], sum(why.beads.values())
    if total == 1:
        return _("That was the only bead.")
    return ngettext(
        "That move had {count:,} of the {n} bead: a {chance:.0%} chance.",
        "That move had {count:,} of the {n} beads: a {chance:.0%} chance.",
        total,
        count=count,
        chance=count / total,
    )


def _draw(who: str, game: SmallGame[Position], position: Position, why: BeadDraw) -> Text:
    """The cup that was opened, with its moves as they are on the actual board."""
    view, place = MATCHBOX_VIEWS[game.name], graph_of(game).locate(position)
    actual = dict(zip(place.node.moves, place.moves, strict=True))
    if why.drawn is None:
        return lines(view.of_cup_in_play(_OPENED_EMPTY, why.cup, who=Noun(who)))
    saying = _OPENED_TWIN if any(move != played for move, played in actual.items()) else _OPENED
    opened = view.of_cup_in_play(saying, why.cup, who=Noun(who), twin=view.twin.label)
    names = {move: view.bead_name(actual[move]) for move in why.beads}
    return lines(opened, bead_table(why.beads, names, why.drawn))


def bead_table(
    beads: Mapping[Move, int], names: Mapping[Move, str], drawn: Move | None = None
) -> Text:
    rows = {move: _row(count) for move, count in beads.items()}
    name_width, row_width = max(map(len, names.values())), max(map(len, rows.values()))
    # Translators: Beside the bead that the machine drew, in a narrow table. One short word.
    picked = _("← picked")
    return block(
        f"{names[move]:<{name_width}} {rows[move]:<{row_width}} {count}"
        + (f" {picked}" if move == drawn else "")
        for move, count in beads.items()
    )


def _row(count: int) -> str:
    return "●" * count if count <= LONGEST_ROW else "●" * (LONGEST_ROW - 1) + "…"


def _bead(match: Match, change: BeadChange) -> str:
    view = MATCHBOX_VIEWS[match.game.name]
    return f"{view.cup_in_play(change.cup).capitalised}, {view.bead_name(change.move)}"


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

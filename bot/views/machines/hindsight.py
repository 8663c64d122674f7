"""What `hindsight` says besides a matchbox's beads: what it has worked out, and from which move."""

from collections.abc import Mapping
from dataclasses import dataclass

from bot.chat.text import Part, Text, bold, lines, paragraphs
from bot.i18n import Lazy, _, lazy, translated
from bot.views.games import MATCHBOX_VIEWS
from bot.views.machines.matchbox import MatchboxView, chance_of, moves_on_board
from bot.views.participants import IT
from engine.evidence import Basis, BeadChange, BeadDraw, BeadLesson, Finding, Source
from engine.game import Game, Move, Position, Result, Seat, SmallGame
from engine.games.nim import Nim
from engine.graph import graph_of
from engine.learner import Learner
from engine.match import Match, Turn

MOST_FINDINGS = 4


@dataclass(frozen=True, slots=True)
class _Sentences:
    """The fields are a cup's key, a move, and the key of the position that the move leaves."""

    # By the result that it found, and whose move showed that.
    found: Mapping[tuple[Result, Source | None], Lazy]
    threw_out: Lazy
    bases: Mapping[Basis, Lazy]


_OF_PILES = _Sentences(
    found={
        # Translators: Nim. "Pile 7" is the position with 7 left, and {move} is how many are taken.
        # To work out a pile is to know for sure whether it wins.
        (Result.WIN, Source.OPPONENT): lazy(
            "It worked out pile {cup} from your move, taking {move}."
        ),
        (Result.WIN, Source.OWN): lazy(
            "It worked out pile {cup} from its own move, taking {move}."
        ),
        (Result.WIN, None): lazy("It has worked out pile {cup}: it will take {move} there."),
        # Translators: "Loses to best play": loses if the opponent makes no mistake.
        (Result.LOSS, None): lazy("It worked out that pile {cup} loses to best play."),
    },
    threw_out=lazy("It threw out the “take {move}” beads from cup {cup}."),
    bases={
        # Translators: {left} is how many are then left in the pile.
        Basis.PROVEN_WIN: lazy(
            "It has worked out pile {cup}: taking {move} leaves {left}, which is lost for you."
        ),
        # Translators: "A slip" is a mistake by its opponent.
        Basis.PROVEN_LOST: lazy(
            "It has worked out pile {cup}: every move loses to best play. It hopes for a slip."
        ),
        Basis.BEADS: lazy("It hasn't worked out pile {cup} yet, so it went by its beads."),
    },
)
_OF_POSITIONS = _Sentences(
    found={
        # Translators: In these, {move} is in a game's notation, such as "b2".
        (Result.WIN, Source.OPPONENT): lazy(
            "It worked out that your move {move} was a winning one."
        ),
        (Result.WIN, Source.OWN): lazy("It worked out that its own move {move} was a winning one."),
        (Result.WIN, None): lazy("It worked out that {move} would have won in one position."),
        (Result.DRAW, None): lazy(
            "It worked out that {move} makes sure of a draw in one position."
        ),
        (Result.LOSS, None): lazy(
            "It worked out that one position in this game loses to best play."
        ),
    },
    threw_out=lazy("It threw out {move} in one of this game's positions."),
    bases={
        Basis.PROVEN_WIN: lazy("It has worked out that this move wins, whatever you do."),
        Basis.PROVEN_SAFE: lazy("It has worked out that this is a draw with best play."),
        Basis.PROVEN_LOST: lazy("It has worked out that every move here loses to best play."),
        Basis.BEADS: lazy("It hasn't worked out this position yet, so it went by its beads."),
    },
)
_SOURCES = {
    Source.OPPONENT: lazy("It learned that from an opponent's move in an earlier game."),
    Source.OWN: lazy("It learned that from its own move in an earlier game."),
}


class HindsightView(MatchboxView):
    in_brief = translated("It looks back over both sides' moves, and works out which ones win.")
    csv_note = translated(
        "A CSV holds its beads, but not what it has worked out. JSON holds everything."
    )

    def how_it_learns(self) -> Text:
        return paragraphs(
            _(
                "After a game it goes back over both sides' moves, from the last to the first. "
                "Each of the winner's moves gains 2 beads. Any other loses 1, but never its last."
            ),
            # Translators: A position is "won" or "lost" for whoever is to move, if both play their
            # best.
            _(
                "It also notes which positions are won and which are lost. If a move leaves you a "
                "lost position, it keeps only that move. If a move leaves you a won one, it "
                "throws it out."
            ),
            _("It judges only positions that it has met, so each new one teaches it something."),
        )

    def reason(self, game: Game[Position], position: Position, turn: Turn) -> Text:
        why = turn.why
        assert isinstance(why, BeadDraw)
        assert isinstance(game, SmallGame)
        left = graph_of(game).locate(game.play(position, turn.move)).node.key
        basis = _sentences(game).bases[why.basis].format(cup=why.cup, move=turn.move, left=left)
        return paragraphs(
            self.thinking(IT.name, game, position, why),
            None if why.basis == Basis.PROVEN_WIN else chance_of(why),
            lines(basis, why.source and _SOURCES[why.source]),
        )

    def in_a_sentence(self, match: Match, seat: Seat, lesson: BeadLesson) -> str:
        """Its best finding, or else what happened to its beads."""
        if lesson.findings:
            best = max(lesson.findings, key=lambda each: each.result == Result.WIN)
            return _found(match, seat, best)
        if gone := [each for each in lesson.changes if not each.after]:
            emptied = max(gone, key=lambda each: _was_played(match, each))
            move = _named(match, seat, emptied.cup, emptied.move)
            return _sentences(match.game).threw_out.format(cup=emptied.cup, move=move)
        if not lesson.changes:
            return self.why_nothing_changed(self.rule, lesson)
        if all(each.after < each.before for each in lesson.changes):
            return _("It took a bead away from moves that didn't win.")
        if lesson.result == Result.LOSS:
            return _("It added beads for moves that you won with.")
        return _("It added beads for moves that it won with.")

    def lesson(self, match: Match, seat: Seat, rule: str, lesson: BeadLesson) -> Text:
        found = dict.fromkeys(_found(match, seat, each) for each in lesson.findings[:MOST_FINDINGS])
        return paragraphs(
            lines(bold(_("What it worked out")), *found) if found else None,
            super().lesson(match, seat, rule, lesson),
        )

    def why_nothing_changed(self, rule: str, lesson: BeadLesson) -> str:
        return _("No beads changed in this game.")

    def after_changes(self, match: Match, rule: str, lesson: BeadLesson) -> Part:
        lost = {each.cup for each in lesson.findings if each.result == Result.LOSS}
        if not any(each.cup in lost and not each.before for each in lesson.changes):
            return None
        return _("Where every move loses, each gets a bead back, so that it can still play.")

    def imported(self, learner: Learner) -> Part:
        file = learner.dump()
        if file["judged"] or not file["cups"]:
            return None
        return _(
            "This file has beads, but not what it had worked out, so it will work that out again "
            "as it plays. A JSON export keeps both."
        )


def _sentences(game: Game[Position]) -> _Sentences:
    return _OF_PILES if isinstance(game, Nim) else _OF_POSITIONS


def _was_played(match: Match, change: BeadChange) -> bool:
    assert isinstance(match.game, SmallGame)
    places = map(graph_of(match.game).locate, match.positions)
    return any(
        (place.node.key, place.node.moves[place.colours[move]]) == (change.cup, change.move)
        for place, move in zip(places, match.moves, strict=False)
    )


def _found(match: Match, seat: Seat, finding: Finding) -> str:
    move = _named(match, seat, finding.cup, finding.move)
    told = _sentences(match.game).found[finding.result, finding.source]
    return told.format(cup=finding.cup, move=move)


def _named(match: Match, seat: Seat, cup: str, move: Move) -> str:
    """A cup's move as it was on the actual board. A pile's sentences have their own verb."""
    if isinstance(match.game, Nim):
        return move
    return MATCHBOX_VIEWS[match.game.name].bead_name(moves_on_board(match, seat)[cup, move])

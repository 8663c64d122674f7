"""Why a move, a position, a PDN game, an opponent or a rule was refused."""

from bot.i18n import lazy, ngettext
from bot.views.errors.kinds import Sentence
from engine.causes import (
    CheckersCause,
    ChurrPurrCause,
    HexapawnCause,
    LearnerCause,
    LineCause,
    NimCause,
    PdnCause,
    PlayCause,
    PlayerCause,
    StateCause,
)
from engine.errors import Cause
from engine.games.checkers.notation import COLOURS

# Both by seat.
_BAD_SQUARES = (
    lazy("Black's squares must run from 1 to 32, such as B:W21-32:B1-12, with K before each king."),
    lazy("White's squares must run from 1 to 32, such as B:W21-32:B1-12, with K before each king."),
)
_NO_PIECES = (
    lazy("Black has no pieces, so that game is already over."),
    lazy("White has no pieces, so that game is already over."),
)
# Not translated: the keys, which are the ids of a Churr-Purr state's fields.
_MALFORMED = {
    "points": lazy("The “points” field is wrong: it must be 24 of 0, 1 and 2."),
    "stage": lazy("The “stage” field is wrong: it must be A or B."),
    "player to act": lazy("The “player to act” field is wrong: it must be 1 or 2."),
    "men in hand": lazy("The “men in hand” field is wrong: it must be two digits."),
    "live men": lazy("The “live men” field is wrong: it must be two digits from 2 to 9."),
    "next action": lazy("The “next action” field is wrong: it must be m, r or s."),
    "result": lazy("The “result” field is wrong: it must be NN, WL or LW."),
}
SENTENCES: dict[Cause, Sentence] = {
    PlayCause.GAME_OVER: lazy("The game is over."),
    PlayCause.NOT_YOUR_TURN: lazy("It is not your turn."),
    # Translators: {square} is a square's name, such as b2, and is occupied.
    PlayCause.SQUARE_TAKEN: lazy("{square} is taken."),
    PlayCause.NOT_A_MOVE: lazy("That is not a move in this game."),
    PlayCause.NOT_A_POSITION: lazy("That is not a position in this game."),
    PlayCause.MOVE_NOT_ALLOWED: lazy("That move is not allowed here."),
    PlayCause.HAS_NO_PILE: lazy("This game has no pile: it always starts the same way."),
    PlayCause.OFF_THE_BOARD: lazy("The squares run from {first} to {last}."),
    LineCause.HAS_NO_PILE: lazy("This game has no pile: it always starts from an empty board."),
    LineCause.OFFER_UNANSWERED: lazy("A draw has been offered, and needs an answer first."),
    LineCause.UNREADABLE_POSITION: lazy(
        "A position is the rows from the top, then the side to move, such as {example}."
    ),
    LineCause.NOT_A_SQUARE_NUMBER: lazy("A move here is a square's number, such as 8."),
    LineCause.NOT_A_SQUARE: lazy("A move here is a square, such as b2."),
    LineCause.NOT_A_MARK_AND_SQUARE: lazy(
        "A move here is x, o or y and then a square, such as xb2."
    ),
    LineCause.HAS_NO_DRAW_OFFERS: lazy("This game has no draw offers."),
    LineCause.CANNOT_OFFER: lazy("You can't offer a draw just now."),
    LineCause.NO_DRAW_ON_OFFER: lazy("No draw is on offer."),
    LineCause.UNREADABLE_OFFER_STATE: lazy(
        "Only the state of a draw offer may follow the side to move."
    ),
    LineCause.MARKS_DO_NOT_ALTERNATE: lazy(
        "The marks do not fit the side to move: x starts, and they alternate."
    ),
    # Translators: In a blind game, the hidden marks that a player has tried to play on.
    LineCause.UNREADABLE_BUMPED_MARKS: lazy(
        "Only marks that have been bumped into may follow the side to move."
    ),
    NimCause.BAD_START: lazy("A pile starts at {low} to {high}, not {size}."),
    NimCause.NOT_A_PILE_SIZE: lazy("A Nim position is the size of the pile, such as 10."),
    # Translators: "take 2" is typed, so write it as on the move's button.
    NimCause.NOT_A_WHOLE_NUMBER: lazy(
        "A Nim move is a whole number of pieces, such as 2 or take 2."
    ),
    NimCause.PILE_EMPTY: lazy("The pile is empty."),
    NimCause.MUST_TAKE_AT_LEAST_1: lazy("You must take at least 1."),
    NimCause.ONLY_1_LEFT: lazy("Only 1 piece is left."),
    NimCause.MORE_THAN_HALF: lazy("{take} is more than half of {pile}."),
    HexapawnCause.UNREADABLE_POSITION: lazy(
        "A position is three rows from the top, then the side to move, such as {example}."
    ),
    HexapawnCause.HAS_NO_PILE: lazy("Hexapawn has no pile: it always starts from the same board."),
    HexapawnCause.TOO_MANY_PAWNS: lazy("A side has at most three pawns."),
    HexapawnCause.NOT_TWO_SQUARES: lazy("A Hexapawn move is two squares, such as a1-a2 or a1xb2."),
    HexapawnCause.NO_PAWN: lazy("You have no pawn on {square}."),
    HexapawnCause.PAWN_BLOCKED: lazy("{square} is blocked: a pawn captures only diagonally."),
    HexapawnCause.PAWN_HAS_NOTHING_TO_CAPTURE: lazy("There is nothing to capture on {square}."),
    HexapawnCause.NOT_ONE_SQUARE_FORWARD: lazy("A pawn moves one square forward."),
    # Translators: A "man" is a piece that is not a king.
    CheckersCause.HAS_NO_PILE: lazy("Checkers has no pile: it starts with twelve men a side."),
    CheckersCause.NOT_TWO_SQUARES: lazy("A checkers move is two squares, such as 11-15 or 15x22."),
    CheckersCause.JUMP_NEEDS_ITS_WHOLE_PATH: lazy(
        "More than one jump fits {move}, so give the whole path."
    ),
    CheckersCause.NO_PIECE: lazy("You have no piece on {square}."),
    CheckersCause.OFFER_TOO_SOON: lazy(
        "Your last offer was declined. Moves to make before you can offer again: {wait}."
    ),
    CheckersCause.MUST_CAPTURE: lazy("You must capture, and go on jumping for as long as you can."),
    CheckersCause.OUT_OF_REACH: lazy("The piece on {source} can't go to {target}."),
    CheckersCause.NOT_A_FEN: lazy(
        "A position is the side to move and each side's squares, such as B:W21-32:B1-12, with K "
        "before each king."
    ),
    CheckersCause.BAD_SQUARES: lambda colour: str(_BAD_SQUARES[COLOURS.index(colour)]),
    CheckersCause.SQUARE_GIVEN_TWICE: lazy("Square {square} is given twice."),
    CheckersCause.MAN_WOULD_BE_A_KING: lazy("The man on square {square} would be a king."),
    CheckersCause.NO_PIECES_LEFT: lambda colour: str(_NO_PIECES[COLOURS.index(colour)]),
    # Translators: "It" is a checkers game in a file. Keep "GameType 21".
    PdnCause.NOT_ENGLISH_DRAUGHTS: lazy("It is not English draughts (GameType 21)."),
    PdnCause.BIGGER_BOARD: lazy("It is not English draughts: it has squares above 32."),
    PdnCause.WHITE_MOVES_FIRST: lazy(
        "It is not English draughts: White moves first, from 21 to 32."
    ),
    PdnCause.LETTERED_SQUARES: lazy(
        "Its squares have letters, as in Russian draughts. I read English draughts, with squares "
        "1 to 32."
    ),
    PdnCause.CHESS: lazy("It is chess, not English draughts."),
    PdnCause.NO_MOVE_CAN_BE_READ: lazy("I can't read its moves. They should look like 11-15."),
    PdnCause.COMMENT_OR_VARIATION_NEVER_CLOSED: lazy("A comment or a variation is never closed."),
    PdnCause.TOO_MANY_MOVES: lambda most: ngettext(
        "It is longer than {n} move.", "It is longer than {n} moves.", most
    ),
    PdnCause.WRONG_FEN: lazy("Its FEN is wrong. {error}"),
    PdnCause.ILLEGAL_MOVE: lazy("That move is not legal."),
    ChurrPurrCause.HAS_NO_PILE: lazy("Churr-Purr has no pile: it starts with nine men each."),
    ChurrPurrCause.NOT_A_POINT_SLIDE_OR_REMOVAL: lazy(
        "A Churr-Purr move is a point (d2), a slide (d2-d3) or a removal (xd2)."
    ),
    ChurrPurrCause.NO_SUCH_POINT: lazy("There is no point {point}."),
    ChurrPurrCause.CANNOT_PASS: lazy("You may pass only when you can't move."),
    ChurrPurrCause.MUST_REMOVE_A_MAN: lazy(
        "You made a line, so you must remove one of the other side's men."
    ),
    ChurrPurrCause.MAN_SAFE_IN_A_LINE: lazy("The man on {point} is in a line, so it is safe."),
    ChurrPurrCause.REMOVAL_NEEDS_A_LINE: lazy("You may remove a man only after making a line."),
    ChurrPurrCause.MUST_PLACE: lazy("Men are still being placed."),
    ChurrPurrCause.MUST_SLIDE: lazy("All are placed, so slide a man."),
    ChurrPurrCause.NO_MAN_THERE: lazy("You have no man on {point}."),
    ChurrPurrCause.NOT_ADJACENT: lazy("{target} is not next to {source}."),
    # Translators: A state is a position written as a code, which has several fields.
    StateCause.NOT_33_CHARACTERS: lazy(
        "A Churr-Purr state has 33 characters, and this has {length}."
    ),
    StateCause.MALFORMED: lambda field: str(_MALFORMED[field]),
    # Translators: {player} is 1 or 2, and {men} is a number.
    StateCause.MISCOUNTED: lazy(
        "The “live men” field is wrong: player {player} has {men}, on the board and in hand."
    ),
    StateCause.WRONG_STAGE: lazy(
        "The “stage” field is wrong: it is A while men are in hand, and B once all are placed."
    ),
    StateCause.HANDS_OUT_OF_TURN: lazy(
        "The “men in hand” field is wrong: they don't fit player {player} acting, since the two "
        "take turns."
    ),
    StateCause.WRONG_ACTION: lazy(
        "The “next action” field is wrong: men are placed while any are in hand, and slide after "
        "that."
    ),
    StateCause.REMOVING_WITH_NO_LINE: lazy(
        "The “next action” field is wrong: player {player} has no line, so can't remove."
    ),
    StateCause.NOTHING_TO_REMOVE: lazy(
        "The “next action” field is wrong: there is no man that can be removed."
    ),
    StateCause.BOTH_BEATEN: lazy(
        "The “live men” field is wrong: the game ends when the first player is down to two."
    ),
    StateCause.WRONG_RESULT: lazy(
        "The “result” field is wrong: with these men it must be {result}."
    ),
    StateCause.REMOVING_AFTER_THE_END: lazy(
        "The “next action” field is wrong: the game is over, so nothing can be removed."
    ),
    PlayerCause.TOO_BIG_TO_SOLVE: lazy("I can't solve this game, so it has no perfect player."),
    PlayerCause.MATERIAL_NEEDS_CHECKERS: lazy("Only checkers has a material player."),
    PlayerCause.TEACHER_NEEDS_A_LINE_GAME: lazy("Only the line games have a teacher."),
    PlayerCause.NORM_IS_FOR_OTHER_GAMES: lazy("The {player} strategy is not for this game."),
    # Translators: A con is a scripted trick that lures a bot with bait.
    PlayerCause.NO_CON_FOR_THIS_GAME: lazy("There is no con for this game."),
    PlayerCause.BLOCKER_NEEDS_CHURRPURR: lazy("Only Churr-Purr has a blocker."),
    PlayerCause.NO_COOPERATIVE_STRATEGY: lazy(
        "Only the board games for three have a cooperator and a ranked player."
    ),
    LearnerCause.NO_LEARNER_FITS: lazy("No machine can play {game}."),
    # Translators: {rule}, {game} and {rules} are English words, as they are typed.
    LearnerCause.NOT_AMONG_THE_RULES: lazy("There is no {rule} rule for {game}: it has {rules}."),
    LearnerCause.NO_SUCH_RULE: lazy("There is no {rule} rule for {game}."),
    LearnerCause.HAS_NO_CUPS: lazy("A {rule} machine has no cups."),
}

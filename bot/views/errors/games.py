"""Why a move, a position, a PDN game, an opponent or a rule was refused."""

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

SENTENCES: dict[Cause, str] = {
    PlayCause.GAME_OVER: "The game is over.",
    PlayCause.NOT_YOUR_TURN: "It is not your turn.",
    PlayCause.SQUARE_TAKEN: "{square} is taken.",
    PlayCause.NOT_A_MOVE: "That is not a move in this game.",
    PlayCause.NOT_A_POSITION: "That is not a position in this game.",
    PlayCause.MOVE_NOT_ALLOWED: "That move is not allowed here.",
    PlayCause.HAS_NO_PILE: "This game has no pile: it always starts the same way.",
    PlayCause.OFF_THE_BOARD: "The squares run from {span}.",
    LineCause.HAS_NO_PILE: "This game has no pile: it always starts from an empty board.",
    LineCause.OFFER_UNANSWERED: "A draw has been offered, and needs an answer first.",
    LineCause.UNREADABLE_POSITION: (
        "A position is the rows from the top, then the side to move, such as {example}."
    ),
    LineCause.NOT_A_SQUARE_NUMBER: "A move here is a square's number, such as 8.",
    LineCause.NOT_A_SQUARE: "A move here is a square, such as b2.",
    LineCause.NOT_A_MARK_AND_SQUARE: "A move here is x, o or y and then a square, such as xb2.",
    LineCause.HAS_NO_DRAW_OFFERS: "This game has no draw offers.",
    LineCause.CANNOT_OFFER: "You can't offer a draw just now.",
    LineCause.NO_DRAW_ON_OFFER: "No draw is on offer.",
    LineCause.UNREADABLE_OFFER_STATE: "Only the state of a draw offer may follow the side to move.",
    LineCause.MARKS_DO_NOT_ALTERNATE: (
        "The marks do not fit the side to move: x starts, and they alternate."
    ),
    LineCause.UNREADABLE_BUMPED_MARKS: (
        "Only marks that have been bumped into may follow the side to move."
    ),
    NimCause.BAD_START: "A pile starts at {low} to {high}, not {size}.",
    NimCause.NOT_A_PILE_SIZE: "A Nim position is the size of the pile, such as 10.",
    NimCause.NOT_A_WHOLE_NUMBER: "A Nim move is a whole number of pieces, such as 2 or take 2.",
    NimCause.PILE_EMPTY: "The pile is empty.",
    NimCause.MUST_TAKE_AT_LEAST_1: "You must take at least 1.",
    NimCause.ONLY_1_LEFT: "Only 1 piece is left.",
    NimCause.MORE_THAN_HALF: "{take} is more than half of {pile}.",
    HexapawnCause.UNREADABLE_POSITION: (
        "A position is three rows from the top, then the side to move, such as {example}."
    ),
    HexapawnCause.HAS_NO_PILE: "Hexapawn has no pile: it always starts from the same board.",
    HexapawnCause.TOO_MANY_PAWNS: "A side has at most three pawns.",
    HexapawnCause.NOT_TWO_SQUARES: "A Hexapawn move is two squares, such as a1-a2 or a1xb2.",
    HexapawnCause.NO_PAWN: "You have no pawn on {square}.",
    HexapawnCause.PAWN_BLOCKED: "{square} is blocked: a pawn captures only diagonally.",
    HexapawnCause.PAWN_HAS_NOTHING_TO_CAPTURE: "There is nothing to capture on {square}.",
    HexapawnCause.NOT_ONE_SQUARE_FORWARD: "A pawn moves one square forward.",
    CheckersCause.HAS_NO_PILE: "Checkers has no pile: it starts with twelve men a side.",
    CheckersCause.NOT_TWO_SQUARES: "A checkers move is two squares, such as 11-15 or 15x22.",
    CheckersCause.JUMP_NEEDS_ITS_WHOLE_PATH: (
        "More than one jump fits {move}, so give the whole path."
    ),
    CheckersCause.NO_PIECE: "You have no piece on {square}.",
    CheckersCause.OFFER_TOO_SOON: "Your last offer was declined. Moves to make before you can "
    "offer again: {wait}.",
    CheckersCause.MUST_CAPTURE: "You must capture, and go on jumping for as long as you can.",
    CheckersCause.OUT_OF_REACH: "The piece on {source} can't go to {target}.",
    CheckersCause.NOT_A_FEN: (
        "A position is the side to move and each side's squares, such as B:W21-32:B1-12, with K "
        "before each king."
    ),
    CheckersCause.BAD_SQUARES: (
        "{colour}'s squares must run from 1 to 32, such as B:W21-32:B1-12, with K before each king."
    ),
    CheckersCause.SQUARE_GIVEN_TWICE: "Square {square} is given twice.",
    CheckersCause.MAN_WOULD_BE_A_KING: "The man on square {square} would be a king.",
    CheckersCause.NO_PIECES_LEFT: "{colour} has no pieces, so that game is already over.",
    PdnCause.NOT_ENGLISH_DRAUGHTS: "It is not English draughts (GameType 21).",
    PdnCause.BIGGER_BOARD: "It is not English draughts: it has squares above 32.",
    PdnCause.WHITE_MOVES_FIRST: "It is not English draughts: White moves first, from 21 to 32.",
    PdnCause.LETTERED_SQUARES: (
        "Its squares have letters, as in Russian draughts. I read English draughts, with squares "
        "1 to 32."
    ),
    PdnCause.CHESS: "It is chess, not English draughts.",
    PdnCause.NO_MOVE_CAN_BE_READ: "I can't read its moves. They should look like 11-15.",
    PdnCause.COMMENT_OR_VARIATION_NEVER_CLOSED: "A comment or a variation is never closed.",
    PdnCause.TOO_MANY_MOVES: "It is longer than {most} moves.",
    PdnCause.WRONG_FEN: "Its FEN is wrong. {error}",
    PdnCause.ILLEGAL_MOVE: "That move is not legal.",
    ChurrPurrCause.HAS_NO_PILE: "Churr-Purr has no pile: it starts with nine men each.",
    ChurrPurrCause.NOT_A_POINT_SLIDE_OR_REMOVAL: (
        "A Churr-Purr move is a point (d2), a slide (d2-d3) or a removal (xd2)."
    ),
    ChurrPurrCause.NO_SUCH_POINT: "There is no point {point}.",
    ChurrPurrCause.CANNOT_PASS: "You may pass only when you can't move.",
    ChurrPurrCause.MUST_REMOVE_A_MAN: (
        "You made a line, so you must remove one of the other side's men."
    ),
    ChurrPurrCause.MAN_SAFE_IN_A_LINE: "The man on {point} is in a line, so it is safe.",
    ChurrPurrCause.REMOVAL_NEEDS_A_LINE: "You may remove a man only after making a line.",
    ChurrPurrCause.MUST_PLACE: "Men are still being placed.",
    ChurrPurrCause.MUST_SLIDE: "All are placed, so slide a man.",
    ChurrPurrCause.NO_MAN_THERE: "You have no man on {point}.",
    ChurrPurrCause.NOT_ADJACENT: "{target} is not next to {source}.",
    StateCause.NOT_33_CHARACTERS: "A Churr-Purr state has 33 characters, and this has {length}.",
    StateCause.MALFORMED: "The “{field}” field is wrong: it must be {allowed}.",
    StateCause.MISCOUNTED: (
        "The “live men” field is wrong: player {player} has {men}, on the board and in hand."
    ),
    StateCause.WRONG_STAGE: (
        "The “stage” field is wrong: it is A while men are in hand, and B once all are placed."
    ),
    StateCause.HANDS_OUT_OF_TURN: (
        "The “men in hand” field is wrong: they don't fit player {player} acting, since the two "
        "take turns."
    ),
    StateCause.WRONG_ACTION: (
        "The “next action” field is wrong: men are placed while any are in hand, and slide after "
        "that."
    ),
    StateCause.REMOVING_WITH_NO_LINE: (
        "The “next action” field is wrong: player {player} has no line, so can't remove."
    ),
    StateCause.NOTHING_TO_REMOVE: (
        "The “next action” field is wrong: there is no man that can be removed."
    ),
    StateCause.BOTH_BEATEN: (
        "The “live men” field is wrong: the game ends when the first player is down to two."
    ),
    StateCause.WRONG_RESULT: "The “result” field is wrong: with these men it must be {result}.",
    StateCause.REMOVING_AFTER_THE_END: (
        "The “next action” field is wrong: the game is over, so nothing can be removed."
    ),
    PlayerCause.TOO_BIG_TO_SOLVE: "I can't solve this game, so it has no perfect player.",
    PlayerCause.MATERIAL_NEEDS_CHECKERS: "Only checkers has a material player.",
    PlayerCause.TEACHER_NEEDS_A_LINE_GAME: "Only the line games have a teacher.",
    PlayerCause.NORM_IS_FOR_OTHER_GAMES: "The {player} strategy is not for this game.",
    PlayerCause.NO_CON_FOR_THIS_GAME: "There is no con for this game.",
    PlayerCause.BLOCKER_NEEDS_CHURRPURR: "Only Churr-Purr has a blocker.",
    PlayerCause.NO_COOPERATIVE_STRATEGY: (
        "Only the board games for three have a cooperator and a ranked player."
    ),
    LearnerCause.NO_LEARNER_FITS: "No machine can play {game}.",
    LearnerCause.NOT_AMONG_THE_RULES: "There is no {rule} rule for {game}: it has {rules}.",
    LearnerCause.NO_SUCH_RULE: "There is no {rule} rule for {game}.",
    LearnerCause.HAS_NO_CUPS: "A {rule} machine has no cups.",
}

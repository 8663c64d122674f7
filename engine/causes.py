"""Why a game refuses a move or a position. The sentences are in bot/views/errors/games.py."""

from enum import auto

from engine.errors import Cause


class PlayCause(Cause):
    """What any game may refuse."""

    GAME_OVER = auto()
    NOT_YOUR_TURN = auto()
    SQUARE_TAKEN = "{square} is taken"
    OFF_THE_BOARD = auto()
    NOT_A_MOVE = auto()
    NOT_A_POSITION = auto()
    MOVE_NOT_ALLOWED = auto()
    HAS_NO_PILE = auto()


class LineCause(Cause):
    HAS_NO_PILE = auto()
    OFFER_UNANSWERED = auto()
    UNREADABLE_POSITION = auto()
    NOT_A_SQUARE_NUMBER = auto()
    NOT_A_SQUARE = auto()
    NOT_A_MARK_AND_SQUARE = auto()
    HAS_NO_DRAW_OFFERS = auto()
    CANNOT_OFFER = "The mover can't offer a draw here"
    NO_DRAW_ON_OFFER = auto()
    UNREADABLE_OFFER_STATE = auto()
    MARKS_DO_NOT_ALTERNATE = auto()
    UNREADABLE_BUMPED_MARKS = auto()


class NimCause(Cause):
    BAD_START = "Pile {size} is outside {low} to {high}"
    NOT_A_PILE_SIZE = auto()
    NOT_A_WHOLE_NUMBER = auto()
    PILE_EMPTY = auto()
    MUST_TAKE_AT_LEAST_1 = auto()
    ONLY_1_LEFT = auto()
    MORE_THAN_HALF = "{take} is more than half of {pile}"


class HexapawnCause(Cause):
    UNREADABLE_POSITION = auto()
    HAS_NO_PILE = auto()
    TOO_MANY_PAWNS = auto()
    NOT_TWO_SQUARES = auto()
    NO_PAWN = "The mover has no pawn on {square}"
    PAWN_BLOCKED = auto()
    PAWN_HAS_NOTHING_TO_CAPTURE = auto()
    NOT_ONE_SQUARE_FORWARD = auto()


class CheckersCause(Cause):
    HAS_NO_PILE = auto()
    NOT_TWO_SQUARES = auto()
    JUMP_NEEDS_ITS_WHOLE_PATH = auto()
    NO_PIECE = "The mover has no piece on {square}"
    OFFER_TOO_SOON = auto()
    MUST_CAPTURE = "The mover must capture, and go on jumping"
    OUT_OF_REACH = "{source} can't go to {target}"
    NOT_A_FEN = "A FEN needs the side to move and two lists"
    BAD_SQUARES = "{colour}'s squares are not all 1 to 32"
    SQUARE_GIVEN_TWICE = auto()
    MAN_WOULD_BE_A_KING = auto()
    NO_PIECES_LEFT = auto()


class PdnCause(Cause):
    """Why a game in a PDN file is skipped."""

    NOT_ENGLISH_DRAUGHTS = "Its GameType is not 21"
    BIGGER_BOARD = "It is not English draughts: its board is bigger"
    WHITE_MOVES_FIRST = "It is not English draughts: White moves first"
    LETTERED_SQUARES = "Its squares have letters"
    CHESS = "It is chess"
    NO_MOVE_CAN_BE_READ = auto()
    COMMENT_OR_VARIATION_NEVER_CLOSED = auto()
    TOO_MANY_MOVES = auto()
    WRONG_FEN = "FEN: {error}"
    ILLEGAL_MOVE = "That move is not legal"


class ChurrPurrCause(Cause):
    HAS_NO_PILE = auto()
    NOT_A_POINT_SLIDE_OR_REMOVAL = auto()
    NO_SUCH_POINT = auto()
    CANNOT_PASS = auto()
    MUST_REMOVE_A_MAN = auto()
    MAN_SAFE_IN_A_LINE = auto()
    REMOVAL_NEEDS_A_LINE = auto()
    MUST_PLACE = auto()
    MUST_SLIDE = auto()
    NO_MAN_THERE = auto()
    NOT_ADJACENT = auto()


class StateCause(Cause):
    """What is wrong with the 33 characters of a Churr-Purr state."""

    NOT_33_CHARACTERS = auto()
    MALFORMED = "The “{field}” field is wrong"
    MISCOUNTED = "The “live men” field is wrong: it is miscounted"
    WRONG_STAGE = "The “stage” field is wrong: it contradicts the men in hand"
    HANDS_OUT_OF_TURN = "The “men in hand” field is wrong: it contradicts the turn"
    WRONG_ACTION = "The “next action” field is wrong: it contradicts the men in hand"
    REMOVING_WITH_NO_LINE = "The “next action” field is wrong: it is r, with no line"
    NOTHING_TO_REMOVE = "The “next action” field is wrong: it is r, with no man to remove"
    BOTH_BEATEN = "The “live men” field is wrong: it has both sides beaten"
    WRONG_RESULT = "The “result” field is wrong: it is not {result}"
    REMOVING_AFTER_THE_END = "The “next action” field is wrong: it is r, in a finished game"


class PlayerCause(Cause):
    """Why a game lacks a built-in player."""

    TOO_BIG_TO_SOLVE = auto()
    MATERIAL_NEEDS_CHECKERS = auto()
    TEACHER_NEEDS_A_LINE_GAME = auto()
    NO_CON_FOR_THIS_GAME = auto()
    BLOCKER_NEEDS_CHURRPURR = auto()
    NO_COOPERATIVE_STRATEGY = auto()
    NORM_IS_FOR_OTHER_GAMES = auto()


class LearnerCause(Cause):
    NO_LEARNER_FITS = auto()
    NOT_AMONG_THE_RULES = "There is no {rule} rule for {game}"
    NO_SUCH_RULE = auto()
    HAS_NO_CUPS = auto()

"""Why a file is refused, and where in it. The sentences are in bot/views/errors/files.py."""

from enum import auto

from engine.errors import Cause


class Part(Cause):
    """The kinds of place in a file."""

    ROW = "Row {number}"
    LESSON = "Lesson {number}"
    ITEM = "item {number}"
    CUP = "Cup {cup}"
    MOVE = "Cup {cup}, move {move}"
    SEEN = "Seen position {position}"
    POSITION = "Position {position}"
    FILE = "The file"


class Where:
    """A place in a file, such as its fourth row."""

    def __init__(self, part: Part, **facts: object) -> None:
        self.part, self.facts = part, facts

    def __str__(self) -> str:
        return str(self.part.value).format_map(self.facts)


class FileCause(Cause):
    """What is wrong with a file that someone has sent."""

    AT = "{place}: {error}"
    AMBIGUOUS_NUMBER = "{value} could be thousands or a decimal"
    NOT_WHOLE = "{value} is not a whole number"
    THE_COUNT_IS_MISSING = auto()
    NEGATIVE = "A count can't be negative"
    TOO_LARGE = "{value} is more than the limit"
    INVALID = "{place}: {detail}"
    KEY_MISSING = '"{key}" is missing'
    NOT_AN_OBJECT = "{name} must be an object"
    IT_IS_NOT_AN_OBJECT = "It must be an object"
    NO_SUCH_GAME = auto()
    NO_SUCH_RULE = "There is no rule {rule}"
    RULE_NEEDS_JSON = auto()
    TOO_BIG = "Too big: a {kind} file may be {megabytes} MB"
    TOO_BIG_FOR_ITS_NAME = auto()
    PDN_IS_NOT_TEXT = auto()
    WORKBOOK = "A workbook. Save the sheet as CSV"
    DOCUMENT = "A document or a web page"
    IT_IS_NOT_A_TEXT_FILE = auto()
    IT_IS_EMPTY = auto()
    ROWS_DISAGREE = "Its {column} is {value}"
    THE_MOVE_IS_MISSING = auto()
    THE_CUP_IS_MISSING = auto()
    HEADER_WITH_NO_ROWS = auto()
    COLUMN_TWICE = "Two columns are headed {column}"
    NO_ROW_IS_A_HEADER = "No row is a header naming {columns}, and it is not JSON"
    OPEN_QUOTE = "Row {row}: It opens a quotation mark"
    EXTRA_CELLS = "Row {row}: It has more cells than columns"
    CELL_TOO_LONG = auto()
    IT_IS_NOT_A_LEARNER_FILE = auto()
    TOO_NEW = "{version} is newer than {most}"
    NO_VERSION_0 = auto()
    MISSPELT_KEY = '{key} is a misspelling of "{near}"'
    NOT_JSON = "Line {line} is not valid JSON"
    SEVERAL_JSON_VALUES = "Line {line} is not valid JSON: more follows the end"
    NUMBER_FAR_TOO_LONG = auto()
    TOO_DEEP = "It nests more than {most} deep"
    TOO_MANY_VALUES = auto()
    KEY_APPEARS_TWICE = auto()
    UNKNOWN_KEY = auto()
    NO_GAME_REACHES_IT = auto()
    NO_CUP = "There is no cup for {cup}"
    ILLEGAL_MOVE = "{move} is not a legal move in {cup}. {error}"
    COUNTS_DIFFER = "It gives {count} beads, but {other} gives {earlier}"
    MIRRORED_CUPS_DIFFER = "{place} and {other} are the same cup mirrored, and differ"
    BEADS_CONTRADICT_WHAT_THE_PROVER_SAW = auto()
    BEADS_CONTRADICT_VERDICT = "{place}: These beads contradict its verdict, {word}"
    VERDICT_DOES_NOT_FOLLOW = "{place}: {word} does not follow"
    RULE_HAS_NO_EMPTY_CUP = "{place}: This rule never has an empty cup"
    IMPOSSIBLE_SCORE = "{score} can't come from {games} games"
    MIRRORED_TALLIES_DIFFER = auto()
    NO_SUCH_SETTING = "A bot has no setting {name}"
    SETTING_OUT_OF_RANGE = "{name} must be from {low:g} to {high:g}"
    TOO_MANY_LESSONS = auto()
    HABITS_DO_NOT_FIT = "The habits need {rows} rows of {width} weights"
    NO_SUCH_SITUATION = auto()
    HABITS_ARE_NOT_COUNTS = auto()
    OWN_SEAT_HAS_NO_LABEL = auto()

"""Why a file was refused, and where in it."""

from engine.errors import Cause
from engine.file_causes import FileCause, Part

SENTENCES: dict[Cause, str] = {
    Part.ROW: "Row {number}",
    Part.LESSON: "Lesson {number}",
    Part.ITEM: "item {number}",
    Part.CUP: "Cup {cup}",
    Part.MOVE: "Cup {cup}, move {move}",
    Part.SEEN: "Seen position {position}",
    Part.POSITION: "Position {position}",
    Part.FILE: "The file",
    FileCause.AT: "{place}: {error}",
    FileCause.AMBIGUOUS_NUMBER: "{value} could be thousands or a decimal. Write just the digits.",
    FileCause.NOT_WHOLE: "{value} is not a whole number.",
    FileCause.THE_COUNT_IS_MISSING: "The count is missing.",
    FileCause.NEGATIVE: "A count can't be negative, as {value} is.",
    FileCause.TOO_LARGE: "{value} is more than the limit of {most:,}.",
    FileCause.INVALID: "{place}: {detail}.",
    FileCause.KEY_MISSING: '"{key}" is missing.',
    FileCause.NOT_AN_OBJECT: "{name} must be an object in braces, not {value}.",
    FileCause.NO_SUCH_GAME: (
        "There is no game {game}. The games are {games}. A game from a plug-in is unavailable "
        "until that is installed."
    ),
    FileCause.NO_SUCH_RULE: (
        "There is no rule {rule}. The rules are {rules}. A rule from a plug-in is unavailable "
        "until that is installed."
    ),
    FileCause.RULE_NEEDS_JSON: "A {rule} machine has no beads, so it needs its JSON file.",
    FileCause.TOO_BIG: "It is too big: a {kind} file may be {megabytes} MB.",
    FileCause.TOO_BIG_FOR_ITS_NAME: (
        "It is too big: a {kind} file may be {megabytes} MB. If it holds checkers games, name it "
        ".pdn."
    ),
    FileCause.PDN_IS_NOT_TEXT: "It is not a text file. If it should be, save it as UTF-8.",
    FileCause.WORKBOOK: (
        "It is a workbook or an archive. Save the sheet as CSV, or unpack the archive, and send "
        "that file."
    ),
    FileCause.DOCUMENT: "It is a document or a web page. Save it as CSV or text, and send that.",
    FileCause.IT_IS_NOT_A_TEXT_FILE: (
        "It is not a text file: it has NUL characters. I read JSON, CSV and PDN, saved as UTF-8."
    ),
    FileCause.IT_IS_EMPTY: "It is empty.",
    FileCause.ROWS_DISAGREE: "Its {column} is {value}, but earlier rows say {earlier}.",
    FileCause.THE_MOVE_IS_MISSING: "The move is missing.",
    FileCause.THE_CUP_IS_MISSING: "The cup is missing.",
    FileCause.HEADER_WITH_NO_ROWS: "It has a header but no rows.",
    FileCause.COLUMN_TWICE: "Row {row}: Two columns are headed {column}.",
    FileCause.NO_ROW_IS_A_HEADER: (
        "It is not a table of beads: no row is a header naming the columns {columns}."
    ),
    FileCause.OPEN_QUOTE: "Row {row}: It opens a quotation mark that swallows later rows.",
    FileCause.EXTRA_CELLS: "Row {row}: It has more cells than the header has columns.",
    FileCause.CELL_TOO_LONG: "Row {row}: It has a cell that is far too long.",
    FileCause.IT_IS_NOT_A_LEARNER_FILE: 'It is not a learner file: it has no "format": "{format}".',
    FileCause.TOO_NEW: "{version} is newer than I can read ({most}). Matchbox needs upgrading.",
    FileCause.NO_VERSION_0: "There is no version 0.",
    FileCause.MISSPELT_KEY: '{key} looks like a misspelling of "{near}".',
    FileCause.NOT_JSON: "Line {line} is not valid JSON: {detail}.",
    FileCause.SEVERAL_JSON_VALUES: (
        "Line {line}: More follows the end. A learner file is one JSON object."
    ),
    FileCause.NUMBER_FAR_TOO_LONG: "It holds a number that is far too long.",
    FileCause.TOO_DEEP: "It nests more than {most} deep.",
    FileCause.TOO_MANY_VALUES: "It holds far more values than any machine has.",
    FileCause.KEY_APPEARS_TWICE: "{key} appears twice, with different values.",
    FileCause.UNKNOWN_KEY: "{key} is not one of {keys}.",
    FileCause.NO_GAME_REACHES_IT: "No game reaches the position {position}.",
    FileCause.NO_CUP: "There is no cup for {cup}: it leaves nothing to choose.",
    FileCause.ILLEGAL_MOVE: "{move} is not a legal move in {cup}. {error}",
    FileCause.COUNTS_DIFFER: (
        "It gives {count:,} beads, but {other} gives {earlier:,} to the same move or its mirror "
        "image."
    ),
    FileCause.MIRRORED_CUPS_DIFFER: (
        "{place}: It contradicts {other}, which is the same cup mirrored."
    ),
    FileCause.BEADS_CONTRADICT_WHAT_THE_PROVER_SAW: (
        "{place}: These beads contradict what the prover has seen."
    ),
    FileCause.BEADS_CONTRADICT_VERDICT: (
        '{place}: "judged" says that it is {word}, but it has beads for a move that may do worse. '
        'To set your own beads, delete "judged".'
    ),
    FileCause.VERDICT_DOES_NOT_FOLLOW: (
        "{place}: {word} doesn't follow from the rules and the other judged positions."
    ),
    FileCause.RULE_HAS_NO_EMPTY_CUP: "{place}: A machine with this rule never has an empty cup.",
    FileCause.IMPOSSIBLE_SCORE: "A score of {score:,} can't come from {games:,} games.",
    FileCause.MIRRORED_TALLIES_DIFFER: "It contradicts its mirror image.",
    FileCause.NO_SUCH_SETTING: "settings: There is no setting {name}.",
    FileCause.SETTING_OUT_OF_RANGE: "settings: {name} must be from {low:g} to {high:g}.",
    FileCause.TOO_MANY_LESSONS: "It has more than {most:,} lessons.",
    FileCause.HABITS_DO_NOT_FIT: "habits: These settings need {rows} rows of {width} weights.",
    FileCause.NO_SUCH_SITUATION: "{name} is nothing that a bot can meet in this game.",
    FileCause.HABITS_ARE_NOT_COUNTS: "habits: Naive Bayes keeps counts, and these can't be counts.",
    FileCause.OWN_SEAT_HAS_NO_LABEL: "The seat that the bot played has no label.",
}

"""Why a file was refused, and where in it."""

from bot.i18n import _, lazy, ngettext
from bot.views.errors.faults import fault
from bot.views.errors.kinds import Sentence
from engine.errors import Cause
from engine.file_causes import FileCause, Part

SENTENCES: dict[Cause, Sentence] = {
    # Translators: A place in an imported file. It labels an error, before a colon.
    Part.ROW: lazy("Row {number}", context="in a file"),
    Part.LESSON: lazy("Lesson {number}"),
    Part.ITEM: lazy("item {number}"),
    Part.CUP: lazy("Cup {cup}"),
    Part.MOVE: lazy("Cup {cup}, move {move}"),
    Part.SEEN: lazy("Seen position {position}"),
    Part.POSITION: lazy("Position {position}"),
    Part.FILE: lazy("The file"),
    FileCause.AT: "{place}: {error}",
    FileCause.AMBIGUOUS_NUMBER: lazy(
        "{value} could be thousands or a decimal. Write just the digits."
    ),
    FileCause.NOT_WHOLE: lazy("{value} is not a whole number."),
    FileCause.THE_COUNT_IS_MISSING: lazy("The count is missing."),
    FileCause.NEGATIVE: lazy("A count can't be negative, as {value} is."),
    FileCause.TOO_LARGE: lazy("{value} is more than the limit of {most:,}."),
    FileCause.INVALID: lambda place, detail: f"{place}: {fault(detail)}.",
    FileCause.KEY_MISSING: lazy('"{key}" is missing.'),
    FileCause.NOT_AN_OBJECT: lazy("{name} must be an object in braces, not {value}."),
    FileCause.IT_IS_NOT_AN_OBJECT: lazy("It must be an object in braces, not {value}."),
    FileCause.NO_SUCH_GAME: lazy(
        "There is no game {game}. The games are {games}. A game from a plug-in is unavailable "
        "until that is installed."
    ),
    FileCause.NO_SUCH_RULE: lazy(
        "There is no rule {rule}. The rules are {rules}. A rule from a plug-in is unavailable "
        "until that is installed."
    ),
    FileCause.RULE_NEEDS_JSON: lazy("A {rule} machine has no beads, so it needs its JSON file."),
    # Translators: In these errors "It" is the file, or the row or cup at fault. {kind} is JSON, CSV
    # or PDN.
    FileCause.TOO_BIG: lazy("It is too big: a {kind} file may be {megabytes} MB."),
    FileCause.TOO_BIG_FOR_ITS_NAME: lazy(
        "It is too big: a {kind} file may be {megabytes} MB. If it holds checkers games, name it "
        ".pdn."
    ),
    FileCause.PDN_IS_NOT_TEXT: lazy("It is not a text file. If it should be, save it as UTF-8."),
    FileCause.WORKBOOK: lazy(
        "It is a workbook or an archive. Save the sheet as CSV, or unpack the archive, and send "
        "that file."
    ),
    FileCause.DOCUMENT: lazy(
        "It is a document or a web page. Save it as CSV or text, and send that."
    ),
    FileCause.IT_IS_NOT_A_TEXT_FILE: lazy(
        "It is not a text file: it has NUL characters. I read JSON, CSV and PDN, saved as UTF-8."
    ),
    FileCause.IT_IS_EMPTY: lazy("It is empty.", context="a file"),
    # Translators: {column} is a CSV column's English name.
    FileCause.ROWS_DISAGREE: lazy("Its {column} is {value}, but earlier rows say {earlier}."),
    FileCause.THE_MOVE_IS_MISSING: lazy("The move is missing."),
    FileCause.THE_CUP_IS_MISSING: lazy("The cup is missing."),
    FileCause.HEADER_WITH_NO_ROWS: lazy("It has a header but no rows."),
    FileCause.COLUMN_TWICE: lazy("Row {row}: Two columns are headed {column}."),
    # Translators: {columns} are English names, such as cup, move, beads.
    FileCause.NO_ROW_IS_A_HEADER: lazy(
        "It is not a table of beads: no row is a header naming the columns {columns}."
    ),
    FileCause.OPEN_QUOTE: lazy("Row {row}: It opens a quotation mark that swallows later rows."),
    FileCause.EXTRA_CELLS: lazy("Row {row}: It has more cells than the header has columns."),
    FileCause.CELL_TOO_LONG: lazy("Row {row}: It has a cell that is far too long."),
    # Translators: Keep "format" in English: it is a key in the file.
    FileCause.IT_IS_NOT_A_LEARNER_FILE: lazy(
        'It is not a learner file: it has no "format": "{format}".'
    ),
    FileCause.TOO_NEW: lazy(
        "{version} is newer than I can read ({most}). Matchbox needs upgrading."
    ),
    FileCause.NO_VERSION_0: lazy("There is no version 0."),
    FileCause.MISSPELT_KEY: lazy('{key} looks like a misspelling of "{near}".'),
    FileCause.NOT_JSON: lambda line, detail: _(
        "Line {line} is not valid JSON: {fault}.", line=line, fault=fault(detail)
    ),
    FileCause.SEVERAL_JSON_VALUES: lazy(
        "Line {line}: More follows the end. A learner file is one JSON object."
    ),
    FileCause.NUMBER_FAR_TOO_LONG: lazy("It holds a number that is far too long."),
    FileCause.TOO_DEEP: lazy("It nests more than {most} deep."),
    FileCause.TOO_MANY_VALUES: lazy("It holds far more values than any machine has."),
    FileCause.KEY_APPEARS_TWICE: lazy("{key} appears twice, with different values."),
    FileCause.UNKNOWN_KEY: lazy("{key} is not one of {keys}."),
    FileCause.NO_GAME_REACHES_IT: lazy("No game reaches the position {position}."),
    FileCause.NO_CUP: lazy("There is no cup for {cup}: it leaves nothing to choose."),
    FileCause.ILLEGAL_MOVE: lazy("{move} is not a legal move in {cup}. {error}"),
    # Translators: {other} is a place in the file, such as "Row 4".
    FileCause.COUNTS_DIFFER: lambda count, other, earlier: ngettext(
        "It gives {n} bead, but {other} gives {earlier:,} to the same move or its mirror image.",
        "It gives {n} beads, but {other} gives {earlier:,} to the same move or its mirror image.",
        count,
        other=other,
        earlier=earlier,
    ),
    # Translators: {place} and {other} are places in the file, such as "Row 4".
    FileCause.MIRRORED_CUPS_DIFFER: lazy(
        "{place}: It contradicts {other}, which is the same cup mirrored."
    ),
    FileCause.BEADS_CONTRADICT_WHAT_THE_PROVER_SAW: lazy(
        "{place}: These beads contradict what the prover has seen."
    ),
    # Translators: Keep "judged" in English. {word} is its English value in the file.
    FileCause.BEADS_CONTRADICT_VERDICT: lazy(
        '{place}: "judged" says that it is {word}, but it has beads for a move that may do worse. '
        'To set your own beads, delete "judged".'
    ),
    FileCause.VERDICT_DOES_NOT_FOLLOW: lazy(
        "{place}: {word} doesn't follow from the rules and the other judged positions."
    ),
    FileCause.RULE_HAS_NO_EMPTY_CUP: lazy(
        "{place}: A machine with this rule never has an empty cup."
    ),
    FileCause.IMPOSSIBLE_SCORE: lambda score, games: ngettext(
        "A score of {score:,} can't come from {n} game.",
        "A score of {score:,} can't come from {n} games.",
        games,
        score=score,
    ),
    FileCause.MIRRORED_TALLIES_DIFFER: lazy("It contradicts its mirror image."),
    # Translators: Keep "settings:" in English: it is a key in the file.
    FileCause.NO_SUCH_SETTING: lazy("settings: There is no setting {name}."),
    # Translators: Keep "settings:" in English.
    FileCause.SETTING_OUT_OF_RANGE: lazy("settings: {name} must be from {low:g} to {high:g}."),
    FileCause.TOO_MANY_LESSONS: lambda most: ngettext(
        "It has more than {n} lesson.", "It has more than {n} lessons.", most
    ),
    # Translators: Keep "habits:" in English.
    FileCause.HABITS_DO_NOT_FIT: lambda rows, width: ngettext(
        "habits: These settings need {n} row of {weights}.",
        "habits: These settings need {n} rows of {weights}.",
        rows,
        weights=ngettext("{n} weight", "{n} weights", width, context="in each row"),
    ),
    FileCause.NO_SUCH_SITUATION: lazy("{name} is nothing that a bot can meet in this game."),
    # Translators: Keep "habits:" in English.
    FileCause.HABITS_ARE_NOT_COUNTS: lazy(
        "habits: Naive Bayes keeps counts, and these can't be counts."
    ),
    FileCause.OWN_SEAT_HAS_NO_LABEL: lazy("The seat that the bot played has no label."),
}

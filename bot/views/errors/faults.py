"""What `json` and `pydantic` find wrong with a file. They report it only in English."""

from bot.i18n import lazy

_FAULTS = {
    each.message: each
    for each in (
        # Translators: Each of the lower-case faults follows "Line 2 is not valid JSON:".
        lazy("expecting value"),
        lazy("expecting ',' delimiter"),
        lazy("expecting ':' delimiter"),
        lazy("expecting property name enclosed in double quotes"),
        lazy("illegal trailing comma before end of object"),
        lazy("illegal trailing comma before end of array"),
        lazy("unterminated string starting"),
        lazy("invalid control character"),
        # Translators: What is wrong with a value in a JSON file. A full stop is added.
        lazy("Field required"),
        lazy("Extra inputs are not permitted"),
        lazy("Input should be a valid integer"),
        lazy("Input should be a valid integer, unable to parse string as an integer"),
        lazy("Input should be a valid integer, got a number with a fractional part"),
        lazy("Input should be a valid number"),
        lazy("Input should be a valid number, unable to parse string as a number"),
        lazy("Input should be a finite number"),
        lazy("Input should be a valid boolean"),
        lazy("Input should be a valid boolean, unable to interpret input"),
        lazy("Input should be a valid string"),
        lazy("Input should be a valid list"),
        lazy("Input should be a valid tuple"),
        lazy("Input should be a valid dictionary"),
        lazy("Input should be greater than or equal to {limit}"),
        lazy("Input should be less than or equal to {limit}"),
    )
}


def fault(reported: str) -> str:
    """A library's report in the reader's language. A rare one stays as it was written."""
    opening, _, limit = reported.rpartition(" ")
    known = _FAULTS.get(reported) or _FAULTS.get(f"{opening} {{limit}}")
    return known.format(limit=limit) if known else reported

"""Errors as people read them: a sentence for each cause, filled in with the error's facts."""

from collections.abc import Mapping

from bot.views.errors import counts, database, deadlines, files, games, settings
from bot.views.errors.kinds import Sentence
from engine.errors import Cause, CausedError
from engine.file_causes import Where

SENTENCES: dict[Cause, Sentence] = {
    cause: text
    for subject in (games, files, deadlines, counts, settings, database)
    for cause, text in subject.SENTENCES.items()
}


def sentence(error: BaseException) -> str:
    """What to show for `error`: its own text if it has no cause known here, as from a plug-in."""
    if isinstance(error, CausedError) and error.cause and error.cause in SENTENCES:
        return _filled(error.cause, error.facts)
    return str(error)


def _filled(cause: Cause, facts: Mapping[str, object]) -> str:
    wording = SENTENCES[cause]
    write = wording if callable(wording) else wording.format
    return write(**{name: _worded(fact) for name, fact in facts.items()})


def _worded(fact: object) -> object:
    """A fact may be another error, a place, a list of errors (a line each) or a tuple of names."""
    match fact:
        case BaseException():
            return sentence(fact)
        case Where():
            return _filled(fact.part, fact.facts)
        case list():
            return "\n".join(map(sentence, fact))
        case tuple():
            return ", ".join(str(_worded(each)) for each in fact)
    return fact

"""Deadlines as teachers type them in each language."""

from bot.chat.options import read_words
from bot.features import ROUTER
from bot.i18n import reading_in
from bot.school.classes.rules.deadlines import read_deadline
from tests.school.classes.test_deadlines import LONDON, NOW

_IN_ENGLISH = {
    "es": {
        "viernes 15:00": "friday 15:00",
        "mañana": "tomorrow",
        "MANANA": "tomorrow",
        "pasado mañana": "2026-12-18",
        "el miercoles a las 15": "wednesday 15:00",
        "mañana a las 5 de la tarde": "tomorrow 17:00",
        "el viernes que viene": "next friday",
        "mar 15:00": "tuesday 15:00",
        "5 de mar. de 2027": "2027-03-05",
        "en 3 días": "3d",
        "una semana": "1w",
        "vie. 15:30 h": "friday 15:30",
    },
    "pt_BR": {
        "sexta 14h": "friday 14:00",
        "sexta-feira às 14h30": "friday 14:30",
        "amanha": "tomorrow",
        "às 14h": "14:00",
        "dia 5 de março": "2027-03-05",
        "em 2 horas": "2h",
    },
    "de": {
        "Freitag 15 Uhr": "friday 15:00",
        "bis Fr. um 15:30 Uhr": "friday 15:30",
        "am 5. März": "2027-03-05",
        "5. marz 2027": "2027-03-05",
        "morgen um 14": "tomorrow 14:00",
        "nächsten Montag": "next monday",
        "in 3 Tagen": "3d",
        "1 Std. 30 Min.": "90m",
    },
    "ru": {
        "в пятницу": "friday",
        "завтра": "tomorrow",
        "3 дня": "3d",
        "через час": "1h",
        "через неделю": "1w",
        "до пятницы 15:00": "friday 15:00",
        "сегодня в 15 часов": "today 15:00",
        "завтра в 5 часов вечера": "tomorrow 17:00",
        "5 марта 2027 г.": "2027-03-05",
    },
}
DEADLINES = [(code, *pair) for code, pairs in _IN_ENGLISH.items() for pair in pairs.items()]


def read(typed):
    return read_deadline(typed, NOW, LONDON)


def assert_reads_as(code, typed, english):
    """Alone, and among a command's other options."""
    meant, options = read(english), ROUTER.commands["challenge extend"].options
    with reading_in(code):
        assert read(typed) == meant
        found = read_words(options, f"Ann {typed} +7").values
        assert (found["student"], found["games"], read(found["deadline"])) == ("Ann", "7", meant)

"""The words in which a deadline may be typed, beyond the names that Babel has.

Each message is a list of alternatives, with commas between them.
"""

from bot.i18n import lazy

# By the English that each is read as. A word in two lists belongs to the earlier.
MEANINGS = {
    # Translators: Messages with this context are never shown. List all that a teacher might type
    # for this word in a deadline, with commas between: every case, gender, plural and short form.
    # Capitals and accents don't matter.
    "today": lazy("today, tonight", context="typed in a deadline"),
    "tomorrow": lazy("tomorrow", context="typed in a deadline"),
    "overmorrow": lazy("the day after tomorrow", context="typed in a deadline"),
    # Translators: The calendar's own names for days and months are known already. Add a day's
    # other forms, as after "on", "from" and "until": "sexta", or "пятницу, пятницы, пятнице".
    "monday": lazy("monday", context="typed in a deadline"),
    "tuesday": lazy("tuesday", context="typed in a deadline"),
    "wednesday": lazy("wednesday", context="typed in a deadline"),
    "thursday": lazy("thursday", context="typed in a deadline"),
    "friday": lazy("friday", context="typed in a deadline"),
    "saturday": lazy("saturday", context="typed in a deadline"),
    "sunday": lazy("sunday", context="typed in a deadline"),
    # Translators: Before or after a day's name: "próximo, próxima, que viene".
    "next": lazy("next", context="typed in a deadline"),
    "next week": lazy("next week", context="typed in a deadline"),
    "half an hour": lazy("half an hour", context="typed in a deadline"),
    # Translators: After an hour, or a number of hours: "y media", "с половиной".
    "and a half": lazy("and a half", context="typed in a deadline"),
    # Translators: Before the hour that is half an hour off, as in "halb acht" for 7:30. Leave it in
    # English if there is no such word.
    "half to": lazy("half to", context="typed in a deadline"),
    "noon": lazy("noon", context="typed in a deadline"),
    "midnight": lazy("midnight", context="typed in a deadline"),
}
AFTER_A_NUMBER = {
    "min": lazy("minute, minutes, min", context="typed in a deadline"),
    "h": lazy("hour, hours, h", context="typed in a deadline"),
    "days": lazy("day, days", context="typed in a deadline"),
    "weeks": lazy("week, weeks", context="typed in a deadline"),
    # Translators: After a time of day: "Uhr", "en punto". Not the word for hours.
    "o'clock": lazy("o'clock", context="typed in a deadline"),
    # Translators: After an hour before noon: "de la mañana", "утра".
    "am": lazy("in the morning", context="typed in a deadline"),
    # Translators: After an hour past noon: "de la tarde, de la noche", "вечера".
    "pm": lazy("in the afternoon, in the evening", context="typed in a deadline"),
}
# Translators: As in "an hour" and "one week".
ONE = lazy("a, an, one", context="typed in a deadline")
NUMBERS = {
    # Translators: A number in words, as in "two weeks". Give each of its forms.
    "1.5": lazy("one and a half", context="typed in a deadline"),
    "2": lazy("two", context="typed in a deadline"),
    "3": lazy("three", context="typed in a deadline"),
    "4": lazy("four", context="typed in a deadline"),
    "5": lazy("five", context="typed in a deadline"),
    "6": lazy("six", context="typed in a deadline"),
    "7": lazy("seven", context="typed in a deadline"),
    "8": lazy("eight", context="typed in a deadline"),
    "9": lazy("nine", context="typed in a deadline"),
    "10": lazy("ten", context="typed in a deadline"),
    "11": lazy("eleven", context="typed in a deadline"),
    "12": lazy("twelve", context="typed in a deadline"),
    "14": lazy("fourteen", context="typed in a deadline"),
    "15": lazy("fifteen", context="typed in a deadline"),
    "20": lazy("twenty", context="typed in a deadline"),
    "30": lazy("thirty", context="typed in a deadline"),
    "45": lazy("forty-five", context="typed in a deadline"),
}
# Translators: What makes the number after it a day of the month: "el, día", "am, zum". Leave it in
# English if there is none.
BEFORE_A_DAY = lazy("the", context="typed in a deadline")
# Translators: What may end a day's number, without any hyphen: "го, е" for "5-го января". Leave it
# in English if there is none.
ORDINAL = lazy("st, nd, rd, th", context="typed in a deadline")
# Translators: Before a time of day: "a las, a la", "às", "um", "в".
AT = lazy("at", context="typed in a deadline")
# Translators: Small words that are passed over, as in "on Friday", "in 3 days", "the 5th of March":
# "el, de, en, dentro de, para, y", "am, in, zum, den", "через, на, к, во, г". Also those that mean
# "this". Nothing that changes the meaning, such as "before", "after" or "last".
FILLERS = lazy("in, for, on, the, of, this, and", context="typed in a deadline")
# Translators: Before the time when work opens: "desde", "a partir de", "ab", "с, со". Not a word
# that also stands inside a date, as "de" does.
FROM = lazy("from, starting", context="typed in a deadline")
# Translators: Before the time when work closes: "hasta", "até", "bis", "до".
UNTIL = lazy("until, by", context="typed in a deadline")
NOW = lazy("now", context="typed in a deadline")

# Translators: An example that is shown. Use only words from the lists "typed in a deadline".
EXAMPLE = lazy("friday 17:00", context="example of a deadline")
# Translators: An example that is shown. Use only words from the lists "typed in a deadline", and
# a time that can't be the evening, such as 09:00.
EXAMPLE_WITH_OPENING = lazy("from monday 9am until friday", context="example of a deadline")

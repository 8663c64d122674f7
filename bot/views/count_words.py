"""The words among which the counts from real cups may be typed.

Each message is a list of alternatives, with commas between them.
"""

from bot.i18n import lazy

# By the English that each is read as.
MEANINGS = {
    # Translators: Messages with this context are never shown. List all that a student might type
    # for this word in "cup 5 has 3 and 7 beads", or in "5: take 2 = 7". Capitals and accents don't
    # matter.
    "cup": lazy("cup, cups, pile", context="typed among counts"),
    "take": lazy("take, takes", context="typed among counts"),
    # Translators: Small words that are passed over.
    " ": lazy("bead, beads, has, and", context="typed among counts"),
}

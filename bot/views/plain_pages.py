"""The words that the plain pages share, by the templates' names."""

from bot.i18n import lazy

WORDS = {
    "my_classes": lazy("My classes"),
    "hide_names": lazy("Hide names"),
    "teachers_only": lazy(
        "A class's pages are for its teachers. If that is you, sign in with your personal code."
    ),
    "your_code": lazy("Your personal code:"),
    "keep_it_now": lazy(
        "It is your way back to your classes if this browser is wiped. Copy or print it "
        "now, and keep it from your students. It can't be shown again."
    ),
    "new_code": lazy("Get a new code"),
    "code_is_safe": lazy("My code is safe"),
    "opening_class": lazy("Opening your class…"),
    "link_spent": lazy(
        "This link has been used, or is over ten minutes old. For a new one, go to "
        "your class in your chat with the bot, and tap Open the page."
    ),
    "link_replaces": lazy("Someone else is signed in at this browser."),
    "stay_signed_in": lazy("Leave them signed in"),
    "page_offline": lazy("Offline: this page may be out of date. Reconnecting…"),
    "form_not_saved": lazy("That could not be saved just now. Try again in a minute."),
    "form_failed": lazy(
        "Something went wrong on our side. If the page does not show your change, try "
        "again, or tell whoever runs Matchbox."
    ),
    "form_too_large": lazy(
        "That is too much to send at once, so nothing changed. Go back, and send less."
    ),
}

"""Carrying on at another computer, and leaving a shared one."""

from dataclasses import replace

from bot.chat.actions import Action, Run
from bot.chat.screen import Button, Purpose, Screen, Tone
from bot.chat.text import Text, bold, fill, inline, lines, paragraphs, quoted
from bot.i18n import _, lazy, ngettext
from bot.views.actions import Cancel
from bot.views.voice import say
from storage.belongings import Belongings

# The words after /start with which a page asks where to carry on, and says that it has signed in.
HOME_LINK, SIGNED_IN_LINK = "home", "back"
# Translators: "Sign in" is the button on the page.
_HOW_TO_USE = lazy("On another computer, open {url} and tap Sign in.")


class NewCode(Action, code="newcode"):
    person_id: int


class CodeIsSafe(Action, code="codesafe"):
    person_id: int
    # The class whose page comes next.
    class_id: int = 0


class SignOut(Action, code="signout"):
    person_id: int
    everywhere: int = 0
    # The class whose link the next person has opened.
    class_code: str = ""


class NotMe(Action, code="notme"):
    """Someone else has come to a shared computer."""

    person_id: int
    class_code: str = ""


def written(code: str) -> str:
    half = len(code) // 2
    return f"{code[:half]}-{code[half:]}"


def personal_code(code: str, url: str, person_id: int, in_browser: bool) -> Screen:
    text = paragraphs(
        fill("Your personal code: {code}", code=bold(written(code))),
        _(
            "Write it down: I can't show it again. Keep it to yourself, because anyone who has it "
            "can play as you."
        ),
        fill(_HOW_TO_USE, url=url),
    )
    onward = [
        Button(_("Carry on"), Run(f"/start {HOME_LINK}"), Tone.PRIMARY),
        Button(_("Sign out now"), SignOut(person_id)),
    ]
    rows = [onward] if in_browser else []
    return Screen(text, rows, secret=True, purpose=Purpose.ONCE, copies=written(code))


def teachers_code(code: str, url: str, person_id: int, class_id: int = 0) -> Screen:
    text = paragraphs(
        fill("Your personal code: {code}", code=bold(written(code))),
        _(
            "It is your way back to your classes and marks if this browser is wiped. Copy or "
            "print it now, and keep it from your students. I can't show it again."
        ),
        fill(_HOW_TO_USE, url=url),
    )
    rows = [[_is_safe(person_id, class_id)]]
    return Screen(text, rows, secret=True, purpose=Purpose.ONCE, copies=written(code))


def with_code_advice(screen: Screen) -> Screen:
    """The screen, with advice to get a personal code."""
    advice = _("For homework, or at another computer, you need a personal code of your own.")
    buttons = [*screen.buttons, [Button(_("Get my code"), Run("/code"))]]
    return replace(screen, text=paragraphs(screen.text, advice), buttons=buttons)


def has_a_code(person_id: int, is_at_risk: bool) -> Screen:
    text = lines(
        _(
            "You already have a personal code, and I can't show it again. If you have lost it, "
            "get a new one. The old one will then stop working."
        )
    )
    safe = [_is_safe(person_id)] if is_at_risk else []
    return Screen(text, [[*safe, Button(_("Get a new code"), NewCode(person_id))]], secret=True)


def code_is_safe() -> Screen:
    return say(_("Good. That code signs you in on any computer."))


def page_path(class_id: int) -> str:
    return f"/classes/{class_id}"


def on_to_the_class(class_id: int) -> Screen:
    return replace(code_is_safe(), leads_to=page_path(class_id))


def code_not_kept() -> Screen:
    text = lines(_("I can show a code only once. If yours did not reach you, ask for a new one."))
    return Screen(text, secret=True)


def left_behind(left: Belongings) -> Text:
    """What someone loses, or needs their code for, once this browser is no longer theirs."""
    # Translators: Each heads a list, whose items are not inflected.
    heading = (
        _("You will need your personal code to get back to:")
        if left.has_code
        else _("You have no personal code, so you will lose:")
    )
    taught = lazy("The class {name}, which you teach, and all its marks")
    # Translators: {name} is a class's.
    attended = lazy("Your seat in {name}")
    machines = ngettext(
        "The {n} machine that you have taught",
        "The {n} machines that you have taught",
        left.machines,
    )
    return lines(
        heading,
        *(inline("• ", fill(taught, name=quoted(each.name))) for each in left.taught),
        *(inline("• ", fill(attended, name=quoted(each.name))) for each in left.attended),
        f"• {machines}" if left.machines else None,
        _("A teacher can give a seat back.") if left.attended and not left.has_code else None,
    )


def ask_sign_out(person_id: int, left: Belongings, has_code: bool) -> Screen:
    leave = Button(_("Sign out now"), SignOut(person_id), Tone.PRIMARY if has_code else Tone.DANGER)
    if not has_code:
        text = paragraphs(
            _("Get your personal code before you sign out."),
            left_behind(left) if left else _("Without it, you can't come back to your games."),
        )
        return Screen(text, [[Button(_("Get my code"), NewCode(person_id), Tone.PRIMARY), leave]])
    text = paragraphs(
        _("Sign out of this computer?"),
        left_behind(left) if left else _("Your personal code will bring you back."),
    )
    others = [
        Button(_("Get a new code"), NewCode(person_id)),
        Button(_("Sign out everywhere"), SignOut(person_id, everywhere=1)),
    ]
    return Screen(text, [[leave], others])


def ask_not_me(action: NotMe, left: Belongings) -> Screen:
    text = paragraphs(
        _("This signs out whoever was here before. If they are nearby, show them this first:"),
        left_behind(left),
    )
    leave = Button(_("Sign them out"), SignOut(action.person_id, 0, action.class_code), Tone.DANGER)
    return Screen(text, [[leave], [Button(_("Cancel"), Cancel(action.person_id))]])


def not_you(person_id: int, class_code: str = "") -> Button:
    return Button(_("Not you?"), NotMe(person_id, class_code))


def signed_out(class_code: str = "") -> Screen:
    text = lines(_("You are signed out. Whoever uses this computer next starts afresh."))
    return Screen(text, leads_to=class_code and f"/join/{class_code}")


def signed_out_everywhere(keeps_code: bool) -> Screen:
    if keeps_code:
        return say(_("Every browser is signed out. Your personal code will bring you back."))
    return say(_("Every browser is signed out, and your personal code no longer works."))


def personal_code_is_no_class_code(url: str | None, in_browser: bool) -> Screen:
    if in_browser:
        how = lines(_("To use it, tap More, then Sign in."))
    else:
        how = fill("To use it, open {url} and tap Sign in.", url=url) if url else lines()
    cause = _("That looks like a personal code. A class's code has six letters and digits.")
    return Screen(lines(cause, how), secret=True)


def no_page() -> Screen:
    return say(_("This bot has no page for browsers. Whoever runs it can add one, with web.port."))


def _is_safe(person_id: int, class_id: int = 0) -> Button:
    return Button(_("My code is safe"), CodeIsSafe(person_id, class_id), Tone.PRIMARY)

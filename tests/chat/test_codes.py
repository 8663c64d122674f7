"""A code in the wrong place, or mistyped, is answered with the cause."""

import pytest

from bot.chat.codes import WrongCode, why_no_sign_in


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("abc234", WrongCode.CLASS_CODE),
        ("ABCD-2345-WXYZ", WrongCode.CLASS_CODE),
        ("ABCD2345", WrongCode.FRIENDS_CODE),
        ("ABCDE-2345", WrongCode.TOO_SHORT),
        ("", WrongCode.TOO_SHORT),
        ("ABCDE-234567", WrongCode.TOO_LONG),
        ("ABCDE-2345O", WrongCode.LOOK_ALIKE),
        (" abcde 23456 ", WrongCode.UNKNOWN),
    ],
)
def test_why_a_code_signs_nobody_in(typed, cause):
    assert why_no_sign_in(typed) == cause


@pytest.mark.parametrize("line", ["/join ABCDE-23456", "/join abcde23456", "ABCDE-23456"])
async def test_a_personal_code_is_not_taken_for_a_classs(chat, line):
    assert "looks like a personal code" in (await chat.person().say(line)).notice

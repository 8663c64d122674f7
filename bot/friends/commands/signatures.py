"""Signs an inline offer, so that a forged button can't make one in someone else's name."""

import hmac
import secrets
from base64 import urlsafe_b64encode
from dataclasses import replace

from bot.chat.actions import MAX_BYTES
from bot.chat.codes import ALPHABET, DUEL_CODE_LENGTH
from bot.chat.context import Context
from bot.chat.text import quoted
from bot.friends.screens.inline import Offer

# A signature is a salt, which tells one offer from the next, and then 66 bits of proof.
_SALT, _PROOF = 6, 11


def signed(context: Context, kind: type[Offer], subject: str, person_id: int) -> Offer | None:
    """The sender's offer, with as much of their name as fits. None if `subject` is too long.

    `person_id` is signed and not sent, so that the offer lapses if they are forgotten.
    """
    sender, salt = context.request.sender, secrets.token_urlsafe(_SALT)[:_SALT]
    offer = kind(subject, sender.account, salt + " " * _PROOF, "")
    room = MAX_BYTES - len(offer.encode().encode())
    first_name = "".join(sender.name.split()[:1])
    names = map(str, (quoted(sender.name), *(quoted(first_name, n) for n in range(room, 0, -1))))
    if (name := next((each for each in names if len(each.encode()) <= room), None)) is None:
        return None
    offer = replace(offer, name=name)
    return replace(offer, signature=_signature(context, offer, person_id))


def is_genuine(context: Context, offer: Offer, person_id: int) -> bool:
    """Whether we made it for that person, or before anything was stored of them."""
    return any(
        hmac.compare_digest(offer.signature.encode(), _signature(context, offer, each).encode())
        for each in (person_id, 0)
    )


def number_of(context: Context, offer: Offer) -> int:
    """A number of the offer's own, which says nothing of whose it is."""
    return int.from_bytes(_digest(context, f"number {offer.encode()}")[:7])


def code_of(context: Context, offer: Offer) -> str:
    """The code of the invitation that the offer becomes."""
    digest = _digest(context, f"code {offer.encode()}")
    return "".join(ALPHABET[byte % len(ALPHABET)] for byte in digest[:DUEL_CODE_LENGTH])


def _signature(context: Context, offer: Offer, person_id: int) -> str:
    salt = offer.signature[:_SALT]
    digest = _digest(context, f"{person_id} {replace(offer, signature=salt).encode()}")
    return salt + urlsafe_b64encode(digest).decode()[:_PROOF]


def _digest(context: Context, text: str) -> bytes:
    key = context.services.signing_keys[context.request.sender.platform]
    return hmac.digest(key, text.encode(), "sha256")

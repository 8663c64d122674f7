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
from bot.i18n import ENGLISH, current_language
from storage import inline_offers
from storage.database import Transaction

# A signature is a salt, which tells one offer from the next, and then 66 bits of proof.
_SALT, _PROOF = 6, 11
# A salt opens with the offer's language and this mark, unless that is English.
_AFTER_LANGUAGE = "."


def signed(context: Context, tx: Transaction, kind: type[Offer], subject: str) -> Offer | None:
    """The sender's offer, with as much of their name as fits. None if `subject` is too long."""
    sender, salt = context.request.sender, secrets.token_urlsafe(_SALT)[:_SALT]
    if (language := current_language().code) != ENGLISH:
        salt = language + _AFTER_LANGUAGE + salt
    offer = kind(subject, sender.account, salt + " " * _PROOF, "")
    room = MAX_BYTES - len(offer.encode().encode())
    first_name = "".join(sender.name.split()[:1])
    names = map(str, (quoted(sender.name), *(quoted(first_name, n) for n in range(room, 0, -1))))
    if (name := next((each for each in names if len(each.encode()) <= room), None)) is None:
        return None
    offer = replace(offer, name=name)
    return replace(offer, signature=_signature(context, tx, offer))


def is_genuine(context: Context, tx: Transaction, offer: Offer) -> bool:
    """Whether we made it, and its maker has not sent /forget since."""
    return hmac.compare_digest(offer.signature.encode(), _signature(context, tx, offer).encode())


def language_of(offer: Offer) -> str:
    """That in which it was posted, by someone of whom nothing may be stored."""
    return offer.signature.rpartition(_AFTER_LANGUAGE)[0] or ENGLISH


def cancel_offers(context: Context, tx: Transaction) -> None:
    """Voids the signature of every offer that the sender has posted and nobody has pressed."""
    sender = context.request.sender
    if sender.platform in context.services.signing_keys:
        inline_offers.cancel(tx, _bucket(context, sender.account))


def number_of(context: Context, offer: Offer) -> int:
    """A number of the offer's own, which says nothing of whose it is."""
    return int.from_bytes(_digest(context, f"number {offer.encode()}")[:7])


def code_of(context: Context, offer: Offer) -> str:
    """The code of the invitation that the offer becomes."""
    digest = _digest(context, f"code {offer.encode()}")
    return "".join(ALPHABET[byte % len(ALPHABET)] for byte in digest[:DUEL_CODE_LENGTH])


def _bucket(context: Context, account: str) -> int:
    """One of 256, so that a cancellation names nobody. Others in it lose their offers too."""
    return _digest(context, f"bucket {account}")[0]


def _signature(context: Context, tx: Transaction, offer: Offer) -> str:
    cancelled = inline_offers.cancellations(tx, _bucket(context, offer.account))
    salt = offer.signature[:-_PROOF]
    digest = _digest(context, f"{cancelled} {replace(offer, signature=salt).encode()}")
    return salt + urlsafe_b64encode(digest).decode()[:_PROOF]


def _digest(context: Context, text: str) -> bytes:
    key = context.services.signing_keys[context.request.sender.platform]
    return hmac.digest(key, text.encode(), "sha256")

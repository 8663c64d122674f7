"""Whose certificates are trusted, and what to tell the operator of one that is not."""

import ssl
import sys
from functools import cache

import aiohttp
import truststore


class UntrustedError(aiohttp.ClientConnectionError):
    """A host's certificate failed its check. The message is for the operator."""

    def __init__(self, error: aiohttp.ClientConnectorCertificateError) -> None:
        why = getattr(error.certificate_error, "verify_message", error.certificate_error)
        super().__init__(
            f"this computer does not trust the certificate of {error.host}: "
            f"{str(why).rstrip('.')}. If your network inspects TLS, add its certificate to the "
            "system's store and restart. If not, check the clock and that store"
        )


@cache
def system_trust() -> ssl.SSLContext:
    """A client's context that trusts what the operating system does."""
    # On Linux the system's store is OpenSSL's own file, which truststore would parse again for
    # every connection, on the event loop.
    is_native = sys.platform == "linux" and ssl.get_default_verify_paths().cafile
    kind: type[ssl.SSLContext] = ssl.SSLContext if is_native else truststore.SSLContext
    context = kind(ssl.PROTOCOL_TLS_CLIENT)
    context.load_default_certs()
    return context


def reason(error: BaseException) -> str:
    """Why a connection failed, however a library has wrapped that.

    Of any fault but a certificate's it gives only the kind, since a message can quote a token.
    """
    cause: BaseException | None = error
    while cause and not isinstance(cause, UntrustedError):
        cause = cause.__context__
    return str(cause) if cause else type(error).__name__

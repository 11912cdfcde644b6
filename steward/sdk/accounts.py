"""A user's sign-in at Google or Microsoft, and the calls that it allows."""

from steward.kernel.db.tables import SignIn
from steward.kernel.interfaces.sign_ins import Broken, SignInUse, Verdict, expect, verdicts
from steward.kernel.oauth.api import Api, Json
from steward.kernel.oauth.grants import CALENDAR, GOOGLE, INBOX, MICROSOFT, SEND, SIGN_IN

__all__ = [
    "CALENDAR",
    "GOOGLE",
    "INBOX",
    "MICROSOFT",
    "SEND",
    "SIGN_IN",
    "Api",
    "Broken",
    "Json",
    "SignIn",
    "SignInUse",
    "Verdict",
    "expect",
    "verdicts",
]

"""Sends through Gmail and Microsoft Graph. Neither has a key against repeats, so a message is handed over once."""

from __future__ import annotations

import base64
import json
import re
import secrets
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from contextlib import suppress
from email.parser import BytesHeaderParser
from email.utils import getaddresses

from steward.sdk import Undelivered
from steward.sdk.accounts import GOOGLE, INBOX, MICROSOFT, Api, Json
from steward.sdk.network import NotDone, RemoteError
from steward.skills.outreach.mail.transport.refusals import ACCOUNT, BUSY, CONTENT, QUOTA, RECIPIENT, SENDER

GMAIL = "/gmail/v1/users/me"
OUR_ID = "X-Steward-Id"  # Gmail may replace the Message-ID, and leaves this
LATEST_SENT, SENDING_SECONDS = 25, 20
REASONS = {  # Graph's codes
    "ErrorInvalidRecipients": RECIPIENT,
    "ErrorSendAsDenied": SENDER,
    "ErrorQuotaExceeded": QUOTA,
    "ErrorExceededMessageLimit": QUOTA,
}


def gmail(sign_in: str) -> Api:
    return Api(GOOGLE, sign_in, "https://gmail.googleapis.com", "", {})


def graph(sign_in: str) -> Api:
    prefer = 'IdType="ImmutableId", odata.maxpagesize=50'
    return Api(MICROSOFT, sign_in, "https://graph.microsoft.com", "/v1.0", {"Prefer": prefer})


class ProviderSender(ABC):
    """Sends through a provider's API, for one round of the outbox.

    Once the provider fails it hands over no more, since each would be in doubt.
    """

    def __init__(self, api: Api) -> None:
        self._api, self._is_failing = api, False

    @abstractmethod
    def _send(self, message_id: str, message: bytes) -> str: ...

    @abstractmethod
    def _sent(self, message_id: str) -> str | None: ...

    def close(self) -> None:  # noqa: B027
        """Do nothing: the connection is the sign-in's, and stays open for the next use."""

    def submit(self, sender: str, recipients: Sequence[str], message_id: str, message: bytes) -> str:
        if self._is_failing:
            raise Undelivered(BUSY)
        try:
            return self._send(message_id, _with_bcc(message, recipients))
        except NotDone as error:
            raise _undelivered(error) from None
        except RemoteError:
            self._is_failing = True
            raise

    def find(self, message_id: str) -> str | None:
        try:
            return self._sent(message_id) if self._may_read() else None
        except RemoteError as error:
            self._is_failing |= not isinstance(error, NotDone)
            raise

    def _may_read(self) -> bool:
        return INBOX in self._api.grant().features


class GmailSender(ProviderSender):
    def __init__(self, sign_in: str) -> None:
        super().__init__(gmail(sign_in))

    def _send(self, message_id: str, message: bytes) -> str:
        """Send the message as an upload, which takes larger messages than JSON does."""
        boundary, thread = secrets.token_hex(16), self._thread(message)
        start = f"--{boundary}\r\nContent-Type: application/json\r\n\r\n{json.dumps(thread)}\r\n"
        start += f"--{boundary}\r\nContent-Type: message/rfc822\r\n\r\n{OUR_ID}: {message_id}\r\n"
        sent = self._api.call(
            "POST",
            f"/upload{GMAIL}/messages/send",
            params={"uploadType": "multipart"},
            data=start.encode() + message + f"\r\n--{boundary}--".encode(),
            headers={"Content-Type": f"multipart/related; boundary={boundary}"},
            timeout=SENDING_SECONDS,
        )
        with suppress(RemoteError):  # without it, replies are matched by address
            if self._may_read():
                return self._ids(sent["id"]).get("message-id", message_id)
        return message_id

    def _sent(self, message_id: str) -> str | None:
        if self._listed(labelIds="SENT", q=f"rfc822msgid:{message_id}"):
            return message_id
        latest = (self._ids(one["id"]) for one in self._listed(labelIds="SENT", maxResults=LATEST_SENT))
        return next(
            (ids.get("message-id", message_id) for ids in latest if ids.get(OUR_ID.lower()) == message_id), None
        )

    def _thread(self, message: bytes) -> Json:
        """Find the thread of the message that this one answers.

        Gmail shows the sender an answer in its thread only if it is told which that is.
        """
        answered = re.search(r"<[^<>\s]+>", BytesHeaderParser().parsebytes(message).get("In-Reply-To", ""))
        with suppress(RemoteError):
            if answered and self._may_read() and (found := self._listed(q=f"rfc822msgid:{answered[0]}")):
                return {"threadId": found[0]["threadId"]}
        return {}

    def _listed(self, **query: object) -> list[Json]:
        return list(self._api.get(f"{GMAIL}/messages", **query).get("messages", ()))

    def _ids(self, key: str) -> dict[str, str]:
        found = self._api.get(f"{GMAIL}/messages/{key}", format="metadata", metadataHeaders=["Message-ID", OUR_ID])
        return {one["name"].lower(): one["value"].strip() for one in found.get("payload", {}).get("headers", ())}


class GraphSender(ProviderSender):
    """Sends through Microsoft Graph.

    It makes no draft first, which would need leave to change and delete all of the user's mail.
    """

    def __init__(self, sign_in: str) -> None:
        super().__init__(graph(sign_in))

    def _send(self, message_id: str, message: bytes) -> str:
        as_mime = {"data": base64.b64encode(message), "headers": {"Content-Type": "text/plain"}}
        self._api.raw("POST", "/me/sendMail", **as_mime, timeout=SENDING_SECONDS)
        return message_id

    def _sent(self, message_id: str) -> str | None:
        literal = message_id.replace("'", "''")
        query = {"$filter": f"internetMessageId eq '{literal}'", "$select": "id"}
        return message_id if self._api.get("/me/mailFolders/sentitems/messages", **query)["value"] else None


SENDERS: dict[str, Callable[[str], ProviderSender]] = {GOOGLE: GmailSender, MICROSOFT: GraphSender}


def _with_bcc(message: bytes, recipients: Sequence[str]) -> bytes:
    """Name in a Bcc header the recipients that no other does. An API has no envelope, and takes that header off."""
    head = BytesHeaderParser().parsebytes(message)
    shown = {address for _, address in getaddresses([*head.get_all("To", ()), *head.get_all("Cc", ())])}
    hidden = ",\r\n ".join(one for one in recipients if one not in shown)
    return f"Bcc: {hidden}\r\n".encode() + message if hidden else message


def _undelivered(error: NotDone) -> Undelivered:
    if error.reason != "refused":
        return error.undelivered()
    reason = REASONS.get(error.code) or (CONTENT if error.status in (400, 413) else ACCOUNT)
    return Undelivered(reason, lasting=reason != QUOTA, detail=error.detail or f"HTTP {error.status}")

"""Keeps each grant in an encrypted file, outside the database and the project, so that no backup or trace holds it.

The key is in the system keyring, or else comes from STEWARD_SIGN_IN_SECRET on a machine that has none.
"""

from __future__ import annotations

import base64
import hashlib
import json
import os
import secrets
from dataclasses import asdict, replace
from functools import cache
from pathlib import Path

import platformdirs
from cryptography.fernet import Fernet, InvalidToken
from filelock import FileLock

from steward.kernel.errors import SetupError
from steward.kernel.io.private_files import PRIVATE, replacing
from steward.kernel.oauth.grants import Client, Grant, SignedOut
from steward.kernel.remote.network import RemoteError

SECRET, FOLDER = "STEWARD_SIGN_IN_SECRET", "STEWARD_SIGN_IN_FOLDER"
SHORTEST_SECRET = 32
IN_THE_KEYRING = ("steward", "sign-ins")


def check() -> None:
    """Raises if nothing could be stored, so that nobody signs in for nothing."""
    with _lock():
        _cipher(create=True)


def store(key: str, grant: Grant) -> None:
    with _lock():
        _write(key, grant)


def load(key: str, provider: str) -> Grant:
    try:
        sealed = (_folder() / key).read_bytes()
        fields = json.loads(_cipher().decrypt(sealed))
    except FileNotFoundError:
        raise SignedOut(provider, "is not stored on this machine") from None
    except OSError as error:
        raise SignedOut(provider, f"cannot be read from {_folder()} ({error.strerror})") from None
    except InvalidToken:
        raise SignedOut(provider, f"was stored under another {SECRET} or keyring") from None
    return Grant(**fields | {"client": Client(**fields["client"])})


def renew(key: str, grant: Grant, refresh_token: str) -> None:
    """Stores a rotated token, unless the user has disconnected or signed in again meanwhile."""
    with _lock():
        if load(key, grant.provider) == grant:
            _write(key, replace(grant, refresh_token=refresh_token))


def delete(key: str) -> None:
    with _lock():
        (_folder() / key).unlink(missing_ok=True)


def _write(key: str, grant: Grant) -> None:
    with replacing(_folder() / key) as file:
        file.write(_cipher(create=True).encrypt(json.dumps(asdict(grant)).encode()))


def _folder() -> Path:
    return Path(os.environ.get(FOLDER, "").strip() or platformdirs.user_config_path("steward-sign-ins")).expanduser()


def _lock() -> FileLock:
    try:
        _folder().mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise SetupError(f"{_folder()} cannot be made: {error.strerror}. Name another folder in {FOLDER}.") from None
    return FileLock(_folder() / ".lock", mode=PRIVATE)


def _cipher(*, create: bool = False) -> Fernet:
    secret = os.environ.get(SECRET, "").strip() or _from_keyring(create)
    if len(secret) < SHORTEST_SECRET:
        raise RemoteError(f"{SECRET} must have at least {SHORTEST_SECRET} random characters.", "sign_in_locked")
    return Fernet(base64.urlsafe_b64encode(hashlib.sha256(os.fsencode(secret)).digest()))


@cache
def _from_keyring(create: bool) -> str:
    import keyring  # it looks for its backends when it is imported

    try:
        if not (secret := keyring.get_password(*IN_THE_KEYRING)) and create:
            keyring.set_password(*IN_THE_KEYRING, secret := secrets.token_urlsafe(SHORTEST_SECRET))
    except keyring.errors.KeyringError:
        secret = None
    if not secret:
        raise RemoteError(
            f"No system keyring gives the key to sign-ins. Unlock it, or set {SECRET} to {SHORTEST_SECRET} or more "
            "random characters, the same wherever Steward runs.",
            "sign_in_locked",
        )
    return secret

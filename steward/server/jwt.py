"""The JWTs with which a site vouches for its own users."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any
from urllib.parse import quote

import jwt
from cryptography.exceptions import UnsupportedAlgorithm
from cryptography.hazmat.primitives.asymmetric import ec, ed25519, rsa
from cryptography.hazmat.primitives.serialization import load_pem_public_key

from steward.kernel.accounts.users import SITE
from steward.kernel.errors import SetupError
from steward.kernel.modes import Mode
from steward.server.requests import LONGEST_ID, unauthorized

SHORTEST_SECRET, CLOCK_SKEW_SECONDS = 32, 30


@dataclass(frozen=True)
class SiteKey:
    """The key that verifies a site's JWTs. It decides the algorithm; a JWT's own header never does."""

    key: Any = field(repr=False)
    algorithm: str
    issuer: str | None
    audience: str | None

    @classmethod
    def if_configured(cls, read: Callable[[str], str]) -> SiteKey | None:
        secret, file = read("JWT_SECRET"), read("JWT_PUBLIC_KEY")
        if secret and file:
            raise SetupError("Set STEWARD_JWT_SECRET or STEWARD_JWT_PUBLIC_KEY, not both.")
        if secret and (len(secret) < SHORTEST_SECRET or secret.startswith("-----")):
            raise SetupError(f"STEWARD_JWT_SECRET must be a random text of at least {SHORTEST_SECRET} characters.")
        if not (secret or file):
            return None
        key, algorithm = _public_key(file) if file else (secret, "HS256")
        return cls(key, algorithm, read("JWT_ISSUER") or None, read("JWT_AUDIENCE") or None)

    def vouched(self, token: str) -> tuple[str, Mode]:
        """The user, and the highest mode that the site allows them."""
        try:
            claims = jwt.decode(
                token,
                self.key,
                [self.algorithm],
                options={"require": ["exp", "sub"]},
                issuer=self.issuer,
                audience=self.audience,
                leeway=CLOCK_SKEW_SECONDS,
            )
            if not 0 < len(claims["sub"]) <= LONGEST_ID:
                raise jwt.InvalidTokenError(f"sub must be 1 to {LONGEST_ID} characters")
            return SITE + quote(claims["sub"], safe="@"), Mode(claims.get("mode", Mode.FULL_AUTO))
        except jwt.PyJWTError as error:
            raise unauthorized(f"The JWT is not valid: {error}.") from None
        except (ValueError, TypeError, OverflowError):
            raise unauthorized("The JWT is not valid: its sub, exp or mode cannot be read.") from None


def _public_key(file: str) -> tuple[Any, str]:
    try:
        key = load_pem_public_key(Path(file).expanduser().read_bytes())
    except (OSError, ValueError, UnsupportedAlgorithm):
        key = None
    if isinstance(key, rsa.RSAPublicKey):
        return key, "RS256"
    if isinstance(key, ec.EllipticCurvePublicKey) and isinstance(key.curve, ec.SECP256R1):
        return key, "ES256"
    if isinstance(key, ed25519.Ed25519PublicKey):
        return key, "EdDSA"
    raise SetupError("STEWARD_JWT_PUBLIC_KEY must name a PEM file with an RSA, P-256 or Ed25519 public key.")

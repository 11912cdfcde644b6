"""Renews each sign-in at Google and Microsoft, and reads one thing with it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from sqlalchemy import select

from steward.devtools.doctor.database import stored
from steward.devtools.doctor.skills import loadable_skills
from steward.kernel.db.tables import SignIn
from steward.kernel.errors import SetupError
from steward.kernel.interfaces.health import Result, failed, off, ok
from steward.kernel.oauth import vault
from steward.kernel.oauth.grants import provider_of
from steward.kernel.skill import Skill, uses_of
from steward.project.skills import BUILT_IN
from steward.settings import Settings


def sign_ins(settings: Settings) -> Iterator[Result]:
    columns = SignIn.id, SignIn.owner, SignIn.provider, SignIn.address
    rows = stored(settings, select(*columns).order_by(SignIn.owner, SignIn.provider, SignIn.address))
    if not rows:
        yield off("`steward connect google` or `steward connect microsoft` adds an account there.")
    own = loadable_skills(settings)
    for key, owner, provider, address in rows:
        name = f"{owner}'s {provider.title()} account {address}"
        try:
            yield ok(f"{name}: {', '.join(_tried(own, key, provider, address))}")
        except SetupError as error:
            yield failed(f"{name}: {error}")


def _tried(own: Sequence[Skill], key: str, provider: str, address: str) -> list[str]:
    """Renew a sign-in, let the skills read with it, and return its features. A good token's API may be off."""
    grant = vault.load(key, provider)
    provider_of(provider).refresh(grant)
    for use in uses_of((*BUILT_IN.values(), *own), *grant.features):
        if use.check:
            use.check(provider, key, address)
    return grant.features

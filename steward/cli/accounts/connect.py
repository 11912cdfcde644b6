"""`steward connect` and `steward disconnect`."""

from __future__ import annotations

from contextlib import suppress

import click
from sqlalchemy import select

from steward.assistant import current
from steward.cli.accounts.signing_in import client_of, sign_in_options, signed_in
from steward.cli.needs import lack_of_feature
from steward.kernel.db.tables import SignIn
from steward.kernel.errors import SetupError
from steward.kernel.flags import database_option, user_option
from steward.kernel.oauth import sign_ins, vault
from steward.kernel.oauth.grants import (
    CALENDAR,
    FEATURES,
    GOOGLE,
    MICROSOFT,
    PROVIDERS,
    Grant,
    provider_of,
)
from steward.kernel.skill import uses_of
from steward.kernel.tools.transfer import mark_imported
from steward.sdk.commands import leave_demo

CONSENTS = {GOOGLE: "https://myaccount.google.com/connections", MICROSOFT: "https://myapps.microsoft.com"}
provider_argument = click.argument("provider", type=click.Choice(PROVIDERS, case_sensitive=False))


@click.command()
@provider_argument
@click.option(
    "--only",
    multiple=True,
    type=click.Choice(FEATURES),
    help="Ask for no more than this. It can be repeated. Default: all three, or what was chosen last time.",
)
@sign_in_options
@user_option
@database_option
def connect(provider: str, only: tuple[str, ...], no_browser: bool, user: str, **client: str | None) -> None:
    """Sign in to Google or Microsoft, for your calendars and mail. Run it again when a sign-in has expired.

    \b
    Examples:
      steward connect google --client-file client_secret.json
      steward connect microsoft --client-id 00000000-0000-0000-0000-000000000000 --only calendar
    """
    given, database = client_of(provider, **client), current().database
    with database.read() as db:
        earlier = sign_ins.of_user(db, user, provider)
    possible = [one for one in FEATURES if not lack_of_feature(one)]
    features = [
        one for one in FEATURES if one in (only or {one for old in earlier for one in old.features} or possible)
    ]
    for lacking in [one for one in features or FEATURES if one not in possible][:1]:
        raise SetupError(lack_of_feature(lacking))
    last = next(filter(None, map(_stored, earlier)), None)
    grant = signed_in(provider, given or (last.client if last else None), features, no_browser=no_browser)
    with database.write() as db:
        sign_in = sign_ins.save(db, user, grant)
        mark_imported(db)
    click.echo(f"Signed in to {provider.title()} as {grant.address}.")
    if refused := [one for one in features if one not in grant.features]:
        click.echo(f"Not allowed on the consent page, and so left out: {', '.join(refused)}.")
    leave_demo()
    _release(sign_in, keep=grant.features)
    _attach(sign_in)


@click.command()
@provider_argument
@click.argument("address", required=False)
@user_option
@database_option
def disconnect(provider: str, address: str | None, user: str) -> None:
    """Delete a sign-in, and Steward's copy of its calendars. Nothing is deleted at Google or Microsoft.

    ADDRESS says which, if there are several. Mail that is still queued for it fails.
    """
    database, name = current().database, provider.title()
    with database.read() as db:
        there = sign_ins.of_user(db, user, provider)
    meant = [one for one in there if address is None or one.address == address.lower()]
    if len(meant) != 1:
        known = f"Name one of {', '.join(one.address for one in there)}."
        raise SetupError(known if there else f"{user} is not signed in to {name}.")
    grant = _stored(sign_in := meant[0])
    _release(sign_in, keep=[])
    with database.write() as db:
        sign_ins.delete(db, db.merge(sign_in))
        is_shared = db.scalar(select(SignIn.id).filter_by(provider=provider, address=sign_in.address).limit(1))
    click.echo(f"The {name} sign-in of {sign_in.address} is deleted.")
    with suppress(SetupError):  # revoking would also end another user's sign-in to the same account
        if grant and not is_shared and provider_of(provider).revoke(grant):
            return
    click.echo(f"{name} still lists your consent, which you can withdraw at {CONSENTS[provider]}.")


def _stored(sign_in: SignIn) -> Grant | None:
    with suppress(SetupError):
        return vault.load(sign_in.id, sign_in.provider)
    return None


def _attach(sign_in: SignIn) -> None:
    """Let the skills use the sign-in. Calendars come last: they are fetched at once, which may fail."""
    for use in uses_of(current().skills, *sorted(sign_in.features, key=lambda feature: feature == CALENDAR)):
        use.attach(sign_in)


def _release(sign_in: SignIn, keep: list[str]) -> None:
    """Stop using the sign-in for each feature that is not in `keep`."""
    for use in uses_of(current().skills, *(feature for feature in FEATURES if feature not in keep)):
        use.release(sign_in)

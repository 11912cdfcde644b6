"""`steward try-account`: the contract suite, on a real account."""

from __future__ import annotations

import uuid
from collections.abc import Iterator

import click

from steward.cli.accounts.connect import provider_argument
from steward.cli.accounts.signing_in import client_of, sign_in_options, signed_in
from steward.cli.skill_commands import project_skills
from steward.kernel.errors import SetupError
from steward.kernel.interfaces.sign_ins import Verdict
from steward.kernel.oauth import vault
from steward.kernel.oauth.grants import CALENDAR, INBOX, SCRATCH, SEND, Grant
from steward.kernel.skill import uses_of
from steward.project.skills import BUILT_IN


@click.command("try-account")
@provider_argument
@click.option("--mail", is_flag=True, help="Also send one message, to the account's own address, and read it back.")
@sign_in_options
def try_account(provider: str, mail: bool, no_browser: bool, **client: str | None) -> None:
    """Run the contract suite on your Google or Microsoft account, in a scratch calendar that it deletes again.

    It signs in for this run alone, invites nobody, and opens no database.

    \b
    Example:
      steward try-account google --client-file client_secret.json --mail
    """
    features = [CALENDAR, SCRATCH, *([SEND, INBOX] if mail else [])]
    grant = signed_in(provider, client_of(provider, **client), features, no_browser=no_browser)
    if grant.features != features:
        raise SetupError("The suite needs all that it asked for. Tick every box on the consent page.")
    failures = 0
    for name, failure in _verdicts(grant):
        click.echo(f"FAIL {name}: {failure}" if failure else f"ok   {name}")
        failures += bool(failure)
    click.echo(f"{failures} failed." if failures else "All passed.")
    raise click.exceptions.Exit(bool(failures))


def _verdicts(grant: Grant) -> Iterator[Verdict]:
    """Run each skill's trial of the account. The grant is stored only meanwhile."""
    vault.store(key := uuid.uuid4().hex, grant)
    try:
        for use in uses_of([*BUILT_IN.values(), *project_skills()], *grant.features):
            yield from use.trial(grant.provider, key, grant.address) if use.trial else ()
    finally:
        vault.delete(key)

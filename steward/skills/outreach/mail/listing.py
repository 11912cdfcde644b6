"""Mail as rows, for `GET /api/emails`."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from steward.kernel.tools.context import Context
from steward.skills.outreach.mail.tables import Email


def emails(ctx: Context, _query: Mapping[str, str]) -> list[dict[str, Any]]:
    return [email.row() for email in ctx.all_own(Email, Email.number)]

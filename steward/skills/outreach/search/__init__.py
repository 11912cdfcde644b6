"""Finding leads and posts."""

from steward.skills.outreach.search.scope import leads_called
from steward.skills.outreach.search.searches import Search, all_matches, reported, unreported

__all__ = ["Search", "all_matches", "leads_called", "reported", "unreported"]

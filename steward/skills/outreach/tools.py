"""Where outreach's tools are declared, and how they follow on each other."""

from steward.skills.outreach.mail.tools import contacts, drafting, reads, sending
from steward.skills.outreach.search import reads as searching
from steward.skills.outreach.skill import outreach

__all__ = ["contacts", "drafting", "reads", "searching", "sending"]

outreach.sequel(searching.search_leads, searching.more_leads)
outreach.sequel(searching.search_leads, searching.export_leads)
outreach.link(searching.search_leads, searching.more_leads)
outreach.hand_on(searching.search_leads, "search_id")

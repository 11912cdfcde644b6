"""The calendar, as the kernel sees it."""

from pathlib import Path

from sqlalchemy import select

from steward.sdk import Skill
from steward.skills.calendar.demo import clear_demo, load_demo
from steward.skills.calendar.invitations.receiving import receive
from steward.skills.calendar.lookup.guests import GUESTS, meetings
from steward.skills.calendar.lookup.listing import events
from steward.skills.calendar.lookup.names import names
from steward.skills.calendar.lookup.particulars import lookup
from steward.skills.calendar.lookup.personal import personal_names
from steward.skills.calendar.preferences import PREFERENCES
from steward.skills.calendar.reminders import Reminders
from steward.skills.calendar.remote.backends import ADAPTERS
from steward.skills.calendar.remote.courier import CalendarCourier
from steward.skills.calendar.remote.listing import calendars
from steward.skills.calendar.remote.refreshing import refresh, refresh_all
from steward.skills.calendar.tables import Calendar
from steward.skills.calendar.transfer import DOWNLOADS, UPLOADS

calendar = Skill(
    "calendar",
    Path(__file__).with_name("migrations"),
    listings={"events": events, "calendars": calendars},
    lookups={"events": lookup},
    load_samples=load_demo,
    clear_samples=clear_demo,
    has_connections=lambda db: db.scalar(select(Calendar.id).limit(1)) is not None,
    notices=Reminders(),
    couriers=dict.fromkeys(ADAPTERS, CalendarCourier()),
    receivers={"text/calendar": receive},
    preferences=PREFERENCES,
    refresh=refresh,
    refresh_all=refresh_all,
    uploads=UPLOADS,
    downloads=DOWNLOADS,
    names=names,
    people=[GUESTS],
    dossiers=[meetings],
    personal_names=personal_names,
    commands={"calendar": f"{__package__}.commands:calendar"},
    health_checks={"CalDAV": f"{__package__}.health:caldav"},
    sign_ins={"calendar": f"{__package__}.commands.sign_ins:CALENDARS"},
    setup=f"{__package__}.commands.setup:STEP",
)

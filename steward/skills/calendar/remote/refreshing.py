"""When the copy of a remote calendar is brought up to date, and how long a turn waits for that."""

from __future__ import annotations

import logging
import threading
import time
from dataclasses import dataclass, field

from sqlalchemy import bindparam, select, update

from steward.sdk import Database, SetupError
from steward.sdk.accounts import SIGN_IN
from steward.sdk.network import RemoteError, host_of
from steward.sdk.storage import Prepared
from steward.skills.calendar.remote import colleagues
from steward.skills.calendar.remote.backends import ADAPTERS
from steward.skills.calendar.tables import FEED, LOCAL, Calendar

# Seconds from one refresh to the next.
BEFORE_A_READ = dict.fromkeys(ADAPTERS, 5.0) | {FEED: 300.0}
IN_THE_BACKGROUND = dict.fromkeys(ADAPTERS, 60.0) | {FEED: 900.0}
WHILE_FAILING = 300.0  # in the background
AFTER_A_REFUSED_PASSWORD = 3600.0  # whatever asks; servers lock out those who keep sending a wrong one
# Seconds that a turn waits. A refresh that takes longer goes on behind it.
READ_PATIENCE, COMMIT_PATIENCE = 1.5, 8.0
AT_ONCE = 4  # in the background

REMOTE = Prepared(select(Calendar.id).filter_by(owner=bindparam("user")).where(Calendar.kind != LOCAL))
logger = logging.getLogger(__name__)


@dataclass
class _Run:
    started: float = field(default_factory=time.monotonic)
    ended: threading.Event = field(default_factory=threading.Event)
    took: float = 0


_runs: dict[str, _Run] = {}  # this process's latest, by calendar
_starting = threading.Lock()
# When this process last tried each login that is refused. A new password needs a new process, which tries at once.
_refused: dict[tuple[str | None, ...], float] = {}
_reasons: dict[str, str] = {}  # why this process last failed, by calendar


def refresh(database: Database, user: str, urgent: bool) -> None:
    """Refresh the user's calendars before a tool runs.

    A read does not wait for one that was slow or failed last time.
    """
    waits = []
    for calendar in _calendars(database, user):
        last = _runs.get(calendar.id)
        was_slow = bool(last and last.took > READ_PATIENCE)
        if not urgent:
            run = _start(database, calendar, BEFORE_A_READ[calendar.kind])
            patience = 0 if was_slow or calendar.error else READ_PATIENCE
        elif calendar.error or (was_slow and calendar.kind == FEED):
            run, patience = _start(database, calendar, 0), READ_PATIENCE
        else:  # one that is already under way may have asked too early
            run, patience = _start(database, calendar, None), COMMIT_PATIENCE
        waits += [(run, run.started + patience)] if run else []
    if urgent:
        colleagues.ask_again(user)
    for run, until in waits:
        run.ended.wait(until - time.monotonic())


def refresh_all(database: Database) -> None:
    """Start refreshing every calendar that is due. It is a chore, and waits for nothing."""
    for calendar in _calendars(database):
        if sum(not run.ended.is_set() for run in list(_runs.values())) < AT_ONCE:
            _start(database, calendar, WHILE_FAILING if calendar.error else IN_THE_BACKGROUND[calendar.kind])


def sync(database: Database, calendar: Calendar) -> list[str]:
    """Refresh a calendar now, to the end.

    Return a line for each unreadable event. A failure is noted in the calendar, and raised.
    """
    from steward.skills.calendar.remote import feeds, mirror  # their clients are slow to import

    try:
        learned, problems = (feeds.pull if calendar.kind == FEED else mirror.pull)(database, calendar)
    except SetupError as error:
        if isinstance(error, RemoteError) and error.reason == "password":
            _refused[_login(calendar)] = time.monotonic()
        _reasons[calendar.id] = error.reason if isinstance(error, RemoteError) else ""
        note(database, calendar, error=str(error))
        raise
    except Exception as error:
        note(database, calendar, error=f"Its events could not be stored ({type(error).__name__}).")
        raise
    _refused.pop(_login(calendar), None)
    note(database, calendar, error=None, synced_at=database.now(), **learned)
    return problems


def is_refused(calendar: Calendar) -> bool:
    """Whether its password failed, and no refresh by any process has succeeded since."""
    return bool(calendar.error) and _login(calendar) in _refused


def sign_in_trouble(calendar: Calendar) -> str | None:
    """The line under `delivery.reason` that says how to mend its sign-in, if that is why it fails."""
    reason = _reasons.get(calendar.id, "") if calendar.error else ""
    return reason if reason.startswith(SIGN_IN) else None


def _login(calendar: Calendar) -> tuple[str | None, ...]:
    return host_of(calendar.url), calendar.username, calendar.password_variable


def _start(database: Database, calendar: Calendar, pause: float | None) -> _Run | None:
    """Start a refresh in a thread.

    It does not if one is under way, or began less than `pause` ago, or its password was refused of late.
    """
    with _starting:
        last = _runs.get(calendar.id)
        if last and pause is not None and not (last.ended.is_set() and time.monotonic() - last.started >= pause):
            return None
        if calendar.error and (tried := _refused.get(_login(calendar))) is not None:
            if time.monotonic() - tried < AFTER_A_REFUSED_PASSWORD:
                return None
            _refused[_login(calendar)] = time.monotonic()  # one calendar tries for the whole account
        run = _runs[calendar.id] = _Run()
    threading.Thread(target=_run, args=(database, calendar, run), name="steward-refresh", daemon=True).start()
    return run


def _run(database: Database, calendar: Calendar, run: _Run) -> None:
    try:
        for problem in sync(database, calendar):
            logger.info("The calendar %s has an event that cannot be read: %s", calendar.name, problem)
    except SetupError as error:
        if str(error) != calendar.error:
            logger.warning("The calendar %s could not be refreshed: %s", calendar.name, error)
    except Exception:
        logger.exception("The calendar %s could not be refreshed", calendar.name)
    finally:
        run.took = time.monotonic() - run.started
        run.ended.set()


def _calendars(database: Database, user: str | None = None) -> list[Calendar]:
    with database.read() as db:
        if user is None:
            return list(db.scalars(select(Calendar).where(Calendar.kind != LOCAL)))
        return [db.get(Calendar, key) for key in REMOTE.column(db, user=user)]


def note(database: Database, calendar: Calendar, **values: object) -> None:
    """Store values in a calendar's row. The version stays, so that a refresh never ends a proposal by itself."""
    with database.write(calendar.owner) as db:
        db.execute(update(Calendar).filter_by(id=calendar.id).values(**values))

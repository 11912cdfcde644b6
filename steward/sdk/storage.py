"""The database beyond a tool's own rows: its clocks, its locks, whether it is a demo, and how tests see it."""

from steward.kernel.db.database import NOBODY, business_time
from steward.kernel.db.lease import real_now
from steward.kernel.db.postgres import hold_table
from steward.kernel.db.prepared import Prepared
from steward.kernel.interfaces.views import TableView
from steward.kernel.io.plain import plain
from steward.kernel.tools.transfer import is_demo, mark_imported

__all__ = [
    "NOBODY",
    "Prepared",
    "TableView",
    "business_time",
    "hold_table",
    "is_demo",
    "mark_imported",
    "plain",
    "real_now",
]

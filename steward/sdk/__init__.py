"""What most skills need. The modules of this package hold the rest, by topic.

A skill imports nothing else of Steward's. These names are public: docs/builders/sdk.md lists them.
"""

from steward.kernel.changes import Adjust, Change, Delete, Insert, Preview, Send, Update
from steward.kernel.db.database import Database
from steward.kernel.db.tables import Base, Instant, Money, Parcel, Record
from steward.kernel.errors import BusinessError, Missing, NoMatch, NotFound, ParameterError, SetupError, StaleData
from steward.kernel.interfaces.privacy import Private
from steward.kernel.option import Option
from steward.kernel.people import Gathering, Person, Section, Source, discussing
from steward.kernel.remote.courier import Acknowledgement, Courier, Undelivered
from steward.kernel.skill import BadQuery, Skill
from steward.kernel.tools.context import Context
from steward.kernel.tools.preferences import Remembered
from steward.kernel.tools.tool import Among, Answer, Arguments, Fields, Param
from steward.values.when import When

__all__ = [
    "Acknowledgement",
    "Adjust",
    "Among",
    "Answer",
    "Arguments",
    "BadQuery",
    "Base",
    "BusinessError",
    "Change",
    "Context",
    "Courier",
    "Database",
    "Delete",
    "Fields",
    "Gathering",
    "Insert",
    "Instant",
    "Missing",
    "Money",
    "NoMatch",
    "NotFound",
    "Option",
    "Param",
    "ParameterError",
    "Parcel",
    "Person",
    "Preview",
    "Private",
    "Record",
    "Remembered",
    "Section",
    "Send",
    "SetupError",
    "Skill",
    "Source",
    "StaleData",
    "Undelivered",
    "Update",
    "When",
    "discussing",
]

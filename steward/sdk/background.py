"""Work outside a turn: jobs, chores, notices, batches of parcels and questions to a language model."""

from steward.kernel.approval.gate import PROPOSAL_LIFETIME
from steward.kernel.background.jobs import Ending, Leaving, Workshop, has_ended, job
from steward.kernel.background.notices import Notice, post
from steward.kernel.db.tables import Dispatch
from steward.kernel.interfaces.advisor import Advisor, Consultation
from steward.kernel.interfaces.documents import Embed
from steward.kernel.remote.courier import DOUBTFUL, DROPPED, UNMADE, WAITING, parcels_of
from steward.kernel.task import Task

__all__ = [
    "DOUBTFUL",
    "DROPPED",
    "PROPOSAL_LIFETIME",
    "UNMADE",
    "WAITING",
    "Advisor",
    "Consultation",
    "Dispatch",
    "Embed",
    "Ending",
    "Leaving",
    "Notice",
    "Task",
    "Workshop",
    "has_ended",
    "job",
    "parcels_of",
    "post",
]

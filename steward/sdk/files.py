"""Files that a skill imports and exports."""

from steward.kernel.accounts.journal import Journal, watched, watched_preferences
from steward.kernel.io.decoding import SAMPLE, NotText, decode, encoding_of, well_formed
from steward.kernel.io.private_files import open_private, replacing
from steward.kernel.tools.transfer import SHOWN_PROBLEMS, SHOWN_ROWS, Download, Received, Report, Upload, remarks
from steward.values.text import one_line, quoted

__all__ = [
    "SAMPLE",
    "SHOWN_PROBLEMS",
    "SHOWN_ROWS",
    "Download",
    "Journal",
    "NotText",
    "Received",
    "Report",
    "Upload",
    "decode",
    "encoding_of",
    "one_line",
    "open_private",
    "quoted",
    "remarks",
    "replacing",
    "watched",
    "watched_preferences",
    "well_formed",
]

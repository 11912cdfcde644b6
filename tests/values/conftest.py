from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from steward.values import find_values


@pytest.fixture(scope="session")
def read():
    """The mentions of a text, on Wednesday 14 October 2026."""
    now = datetime(2026, 10, 14, 9, 0, tzinfo=ZoneInfo("Asia/Shanghai"))
    return lambda text: find_values(text, now)


@pytest.fixture(scope="session")
def time_in(read):
    """The value of a text's only time."""

    def time_in(text):
        (value,) = [mention.value for mention in read(text) if mention.entity == "time"]
        return value

    return time_in

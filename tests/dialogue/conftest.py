import pytest

from steward.assistant import Assistant, Kind
from steward.settings import Settings
from tests.dialogue.talk import Talk
from tests.support import NOW


@pytest.fixture(scope="session")
def bare(tmp_path_factory):
    folder = tmp_path_factory.mktemp("talk")
    settings = {"STEWARD_DB": str(folder / "steward.sqlite3"), "STEWARD_NOW": NOW, "STEWARD_TZ": "Asia/Shanghai"}
    return Assistant(
        Settings.from_environment(settings | {"STEWARD_MAILBOX": str(folder / "mail")}), when_new=Kind.BARE
    )


@pytest.fixture(params=["en", "zh"])
def chat(bare, request):
    """Every reply must render in both languages."""
    bare.reset_demo(Kind.BARE)
    return Talk(bare, request.param)

"""The secret between Rasa and a separate action server."""

import pytest

from steward.kernel.errors import SetupError
from steward.runtime.protocol.action_secret import FILE, VARIABLE, action_secret


@pytest.fixture(autouse=True)
def unset(monkeypatch):
    monkeypatch.delenv(VARIABLE, raising=False)


def test_each_project_makes_its_own_once_and_keeps_it_private(tmp_path):
    first, again, other = (action_secret(tmp_path / name) for name in ("one", "one", "other"))
    assert first == again != other and len(first) == 64
    assert (tmp_path / "one" / FILE).stat().st_mode & 0o777 == 0o600


def test_a_project_that_cannot_keep_it_is_told_of_the_setting(tmp_path, monkeypatch):
    (tmp_path / "var").touch()
    with pytest.raises(SetupError, match=VARIABLE):
        action_secret(tmp_path)
    monkeypatch.setenv(VARIABLE, "given")
    assert action_secret(tmp_path) == "given"

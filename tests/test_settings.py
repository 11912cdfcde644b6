from datetime import timedelta
from decimal import Decimal

import pytest

from steward.kernel.approval.gate import Limits
from steward.kernel.errors import SetupError
from steward.kernel.modes import Mode
from steward.settings import CHECKOUT, Settings

BAD = {
    "PROJECT": ["no-such-folder", "~no-such-user/bot"],
    "MODE": ["auto", "DRAFT"],
    "TZ": ["Mars/Olympus", "Asia", "../UTC", "+08:00"],
    "LANGUAGE": ["fr"],
    "RECOGNIZER": ["magic"],
    "NOW": ["tomorrow", "2026-10-14", "2026-10-14T10:00:00"],
    "RISKY_MONEY": ["lots", "-1", "NaN", "Infinity"],
    "RISKY_RECORDS": ["few", "1.5"],
    "PROPOSAL_MINUTES": ["soon", "0", "-5", "nan", "1e30"],
    "TOOL_SECONDS": ["10s", "0", "inf"],
    "RETENTION_DAYS": ["0", "1.5", "99999999"],
    "HANDOFF_URL": ["example.test/hook", "ftp://example.test"],
}


def settings(**values):
    return Settings.from_environment({f"STEWARD_{name}": value for name, value in values.items()})


@pytest.mark.parametrize(("name", "value"), [(name, value) for name, values in BAD.items() for value in values])
def test_a_bad_value_names_its_variable_and_what_it_must_be(name, value):
    with pytest.raises(SetupError) as refusal:
        settings(**{name: value})
    assert str(refusal.value).startswith(f"STEWARD_{name} is {value!r}; it must be ")


@pytest.mark.parametrize("url", ["locks:6379", "http://:hunter2@locks", "redis://:hunter2@locks:port"])
def test_a_bad_redis_address_is_refused_without_its_password(url):
    with pytest.raises(SetupError, match="STEWARD_REDIS must be a URL") as refusal:
        settings(REDIS=url)
    assert "hunter2" not in str(refusal.value)


def test_the_defaults(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    found = settings()
    assert (found.mode, found.language, found.recognizer, found.fixed_now) == (Mode.DRAFT, "en", None, None)
    assert found.limits == Limits(Decimal(0), 5, timedelta(minutes=15), 10)
    assert found.project == CHECKOUT
    assert found.now().utcoffset() is not None


def test_a_blank_value_is_no_value():
    assert settings(**dict.fromkeys(BAD, " ")) == settings()


def test_good_values_are_read():
    found = settings(MODE=" full_auto ", LANGUAGE="zh", RECOGNIZER="rules", DB="other.sqlite3")
    assert (found.mode, found.language, found.recognizer, found.database) == (
        Mode.FULL_AUTO,
        "zh",
        "rules",
        "other.sqlite3",
    )
    found = settings(RISKY_MONEY="0.10", RISKY_RECORDS="2", PROPOSAL_MINUTES="0.5", TOOL_SECONDS="3")
    assert found.limits == Limits(Decimal("0.10"), 2, timedelta(seconds=30), 3)


def test_a_fixed_clock_is_told_in_the_default_zone():
    assert settings(NOW="2026-10-14T20:00:00Z", TZ="Asia/Shanghai").now().isoformat() == "2026-10-15T04:00:00+08:00"


def test_the_project_is_the_one_named_or_else_the_one_here(tmp_path, monkeypatch):
    (tmp_path / "data" / "core").mkdir(parents=True)
    (tmp_path / "domain.yml").touch()
    monkeypatch.chdir(tmp_path)
    assert settings().data == tmp_path / "data"
    (tmp_path / "other").mkdir()
    assert settings(PROJECT="other").database == str(tmp_path / "other" / "var" / "steward.sqlite3")
    monkeypatch.chdir(tmp_path / "data" / "core")
    assert settings().project == tmp_path


def test_a_project_in_a_folder_that_anyone_may_write_is_not_found_from_below(tmp_path, monkeypatch):
    (tmp_path / "data" / "core").mkdir(parents=True)
    (tmp_path / "domain.yml").touch()
    tmp_path.chmod(0o1777)
    monkeypatch.chdir(tmp_path / "data")
    assert settings().project == CHECKOUT

import pytest

from steward.devtools.scaffolding.new_skill import files_of_new_skill
from steward.kernel.errors import SetupError
from steward.project.skills import own_skills
from tests.builders.test_own_project import done, run


@pytest.mark.parametrize("name", ["Lunch", "lunch-box", "../lunch", "class", "x" * 25, "", "hotel", "core", "orders"])
def test_a_name_that_cannot_work_is_refused(tmp_path, name):
    with pytest.raises(SetupError, match="name"):
        files_of_new_skill(tmp_path, name)


def test_a_chinese_name_cannot_break_the_files(tmp_path):
    with pytest.raises(SetupError, match="Chinese name"):
        files_of_new_skill(tmp_path, "lunch", '午餐": {{ x')


def test_nothing_is_overwritten(tmp_path):
    (tmp_path / "data/lunch").mkdir(parents=True)
    with pytest.raises(SetupError, match="data/lunch is already there"):
        files_of_new_skill(tmp_path, "lunch")


def test_a_skill_may_not_take_the_name_of_one_of_ours(tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(tmp_path)
    (tmp_path / "skills").mkdir()
    (tmp_path / "skills/hotel.py").touch()
    with pytest.raises(SetupError, match="Rename it"):
        own_skills(tmp_path)


def test_two_new_skills_stand_together_and_a_slip_in_one_is_named_by_its_line(tmp_path):
    done(tmp_path, "steward", "init", ".", "--skills", "none")
    done(tmp_path, "steward", "new-skill", "coffee")
    done(tmp_path, "steward", "new-skill", "flower_basket", "--zh", "花篮")
    done(tmp_path, "steward", "check")
    (tmp_path / "skills/coffee/__init__.py").write_text("import decimal\ndecimal.nothing\n")
    result = run(tmp_path, "steward", "sync")
    assert result.stderr.startswith("Error: skills/coffee/__init__.py, line 2: AttributeError")
    assert len(result.stderr.splitlines()) == 1

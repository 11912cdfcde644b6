import pytest

from steward.skills import SKILLS
from tests.support import PROJECT


@pytest.mark.parametrize("skill", [one for one in SKILLS if one.name != "core"], ids=lambda skill: skill.name)
def test_every_skill_has_the_same_files(skill):
    folder = PROJECT / "steward" / "skills" / skill.name
    wanted = {"__init__.py", "skill.py", "tools", "params.py"}
    wanted |= {"tables.py", "migrations"} if skill.migrations else set()
    wanted |= {"demo.py"} if skill.load_fixture or skill.load_samples else set()
    wanted |= {"transfer.py"} if skill.uploads or skill.downloads else set()
    assert wanted <= {
        file.name.replace("tools.py", "tools") for file in (*folder.iterdir(), *folder.glob("*/params.py"))
    }

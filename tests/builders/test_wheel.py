"""The wheel, built from the sdist and installed with nothing of the checkout in reach."""

import os
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing, suppress
from pathlib import Path
from zipfile import ZipFile

import pytest

from steward.understanding.archive import newest_model
from tests.support import NOW, PROJECT

UV = shutil.which("uv", path=PROJECT / ".bootstrap" / "bin") or "uv"  # scripts/install.sh has seen to one of them
RASA_PROJECT = ("actions", "config.yml", "credentials.yml", "data", "domain.yml", "endpoints.yml")


def succeeding(*command, **options):
    done = subprocess.run(list(map(str, command)), capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stderr
    return done


def files_of(*names):
    paths = [path for name in names for path in (PROJECT / name, *(PROJECT / name).rglob("*"))]
    return {path.relative_to(PROJECT).as_posix() for path in paths if path.is_file() and path.suffix != ".pyc"}


def borrow_bytecode(environment):
    """Compiling the libraries again would take longer than the chat. Python checks each file against its source."""
    ours = Path(sys.prefix)
    for folder, _, names in os.walk(environment / "lib"):
        if any(name.endswith(".py") for name in names):
            compiled = Path(folder, "__pycache__")
            with suppress(OSError):
                shutil.copytree(ours / compiled.relative_to(environment), compiled, copy_function=os.link)


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("dist")
    succeeding(UV, "build", "--python", sys.executable, "--out-dir", folder, PROJECT)
    return next(folder.glob("*.whl"))


@pytest.fixture(scope="module")
def program(wheel, tmp_path_factory):
    """Only what the wheel asks for, at the pinned versions, which uv links from its cache."""
    environment = tmp_path_factory.mktemp("environment")
    succeeding(UV, "venv", "--python", sys.executable, environment)
    succeeding(UV, "pip", "install", "--python", environment, "--constraint", PROJECT / "requirements.txt", wheel)
    borrow_bytecode(environment)
    yield environment / "bin" / "steward"
    shutil.rmtree(environment)


@pytest.fixture
def here(tmp_path):
    (tmp_path / "here").mkdir()
    return tmp_path / "here"


@pytest.fixture
def data_folder(tmp_path):
    return tmp_path / "share" / "steward"


@pytest.fixture
def steward(program, here, data_folder):
    kept = ("STEWARD_CACHE", "STEWARD_ENCODERS")
    env = {
        name: os.environ[name] for name in os.environ if name in kept or not name.startswith(("STEWARD_", "OPENAI_"))
    }
    env |= {"XDG_DATA_HOME": str(data_folder.parent), "STEWARD_NOW": NOW, "STEWARD_TZ": "Asia/Shanghai"}
    env |= {"PYTHONPATH": "", "PYTHONDONTWRITEBYTECODE": ""}

    def run(*words, typed="", cwd=here):
        return subprocess.run([program, *words], input=typed, cwd=cwd, env=env, capture_output=True, text=True)

    return run


def orders(data_folder):
    with closing(sqlite3.connect(data_folder / "var" / "steward.sqlite3")) as connection:
        return set(connection.execute("SELECT owner, status, city, room_type, check_in, check_out FROM hotel_orders"))


def test_the_wheel_holds_the_whole_package_with_the_project_inside_it_and_nothing_else(wheel):
    with ZipFile(wheel) as archive:
        names = {name for name in archive.namelist() if ".dist-info/" not in name}
    project = {f"steward/project/packaged/{name}" for name in files_of(*RASA_PROJECT)}
    assert names == files_of("steward") | project | {"steward-no-telemetry.pth"}


def test_rasas_telemetry_is_off_for_every_program_beside_steward_unless_it_is_asked_for(program):
    ask = [program.with_name("python"), "-c", "import os; print(os.environ['RASA_TELEMETRY_ENABLED'])"]
    for setting, answer in (({}, "false\n"), ({"RASA_TELEMETRY_ENABLED": "true"}, "true\n")):
        assert succeeding(*ask, env=setting).stdout == answer


def test_chat_books_a_room_in_the_data_folder(steward, here, data_folder):
    assert steward("demo", "reset").returncode == 0
    (data_folder / "models").mkdir()
    shutil.copy(newest_model(PROJECT), data_folder / "models")  # trained on the same files
    before = orders(data_folder)

    done = steward("chat", typed="I'd like a twin room in Beijing from April 6 to April 8\nyes\n")

    assert (done.returncode, done.stderr) == (0, "")
    assert orders(data_folder) ^ before == {("demo", "booked", "Beijing", "twin", "2027-04-06", "2027-04-08")}
    assert not any(here.iterdir())


def test_help_and_init_need_no_data_folder_and_authoring_needs_init(steward, here, data_folder):
    for words in (["--help"], ["leads", "import", "--help"], ["init", "bot", "--skills", "memory"]):
        assert steward(*words).returncode == 0
    assert steward("sync", cwd=here / "bot" / "data").stdout == "Everything is in step.\n"
    assert not data_folder.exists()

    refused = steward("sync")
    assert refused.returncode == 1 and "steward init" in refused.stderr and refused.stderr.count("\n") == 1

"""Files with a user's data are the owner's alone, and an export that fails leaves the last one."""

import os
import resource
import stat
from contextlib import closing, contextmanager

import pytest
from click.testing import CliRunner

from steward.assistant import current
from steward.cli import main
from steward.kernel.errors import SetupError
from steward.kernel.io.private_files import replacing
from tests.kernel.desk import Desk
from tests.support import Site

EXPORTS = [("calendar", "out.ics"), ("leads", "out.csv"), ("leads", "out.xlsx")]


@pytest.fixture(autouse=True)
def open_umask():
    usual = os.umask(0)
    yield
    os.umask(usual)


@pytest.fixture(scope="module")
def demo(tmp_path_factory):
    site = Site(tmp_path_factory.mktemp("demo"))
    site.assistant.reset_demo()
    return site


@pytest.fixture
def export(demo):
    def export(kind, file):
        return CliRunner().invoke(main, [kind, "export", str(file)], env=demo.env, catch_exceptions=False)

    current.cache_clear()
    yield export
    current.cache_clear()


@contextmanager
def files_capped_at(size):
    usual = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, usual[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, usual)


def modes(folder):
    return {file.name: stat.S_IMODE(file.stat().st_mode) for file in folder.iterdir()}


def test_a_database_and_its_log_are_private_when_new_and_become_so_when_old(tmp_path):
    private = {f"steward.sqlite3{suffix}": 0o600 for suffix in ("", "-wal", "-shm")}
    with closing(Desk(tmp_path / "steward.sqlite3", {})) as first, closing(Desk(first.path, {})) as second:
        first.database.migrate([])
        assert modes(tmp_path) == private
        for file in tmp_path.iterdir():
            file.chmod(0o644)
        second.database.migrate([])
        assert modes(tmp_path) == private


@pytest.mark.parametrize(("kind", "name"), EXPORTS)
def test_an_export_is_private_even_in_the_place_of_one_that_was_not(export, tmp_path, kind, name):
    (file := tmp_path / name).write_text("old")
    assert export(kind, file).exit_code == 0
    assert modes(tmp_path) == {name: 0o600} and file.stat().st_size > 2000


@pytest.mark.parametrize(("kind", "name"), EXPORTS)
def test_an_export_that_runs_out_of_room_keeps_the_old_file(export, tmp_path, kind, name):
    (tmp_path / name).write_text("old")
    with files_capped_at(2000):
        done = export(kind, tmp_path / name)
    assert done.exit_code == 1 and f"{name} cannot be written: File too large" in done.output
    assert [(file.name, file.read_text()) for file in tmp_path.iterdir()] == [(name, "old")]


def test_a_link_stays_a_link_and_a_device_is_written_as_it_is(tmp_path):
    (link := tmp_path / "link").symlink_to(tmp_path / "target")
    os.mkfifo(pipe := tmp_path / "pipe")
    with os.fdopen(os.open(pipe, os.O_RDONLY | os.O_NONBLOCK), "rb") as reader:
        for path in (link, pipe):
            with replacing(path) as file:
                file.write(b"new")
        assert (link.is_symlink(), link.read_bytes(), reader.read()) == (True, b"new", b"new")
    with pytest.raises(SetupError, match="No such file"), replacing(tmp_path / "none" / "out"):
        pass

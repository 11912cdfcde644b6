import sys

import pytest

from steward.cli.piped import piped_lines


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("line", ["啥？", "£20", "好" * 3900], ids=["short", "sign", "long"])
def test_a_piped_line_arrives_as_it_was_written(tmp_path, monkeypatch, encoding, line):
    (file := tmp_path / "input").write_text(f"{line}\n\nyes\n", encoding)
    with file.open() as stdin:
        monkeypatch.setattr(sys, "stdin", stdin)
        assert list(piped_lines()) == [(1, line), (3, "yes")]

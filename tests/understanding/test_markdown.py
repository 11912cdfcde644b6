import pytest

from steward.kernel.interfaces.documents import Passage
from steward.understanding.documents.markdown import LONGEST, UnreadableDocument, read_passages, split


def sections(document):
    return [(passage.heading, passage.text) for passage in split(document, "en/rules.md")]


def test_each_heading_with_text_is_a_passage():
    assert split("# Rules\n\n## Pets\n\nNo dogs.\n\nNo cats.\n\n### Fish ##\nFine.", "rules.md") == [
        Passage(source="rules.md", heading="Pets", text="No dogs.\n\nNo cats."),
        Passage(source="rules.md", heading="Fish", text="Fine."),
    ]


def test_underlined_headings_count():
    assert sections("Pets\n====\nNo dogs.\n\nLate\narrival\n---\nRing.") == [
        ("Pets", "No dogs."),
        ("Late arrival", "Ring."),
    ]


def test_a_heading_loses_its_markup():
    assert sections("## **Pets** &amp; [`dogs`](dogs.md)\nNo.") == [("Pets & dogs", "No.")]


def test_a_hash_in_a_code_fence_is_not_a_heading():
    code = "```sh\n# join the network\nconnect <!-- name -->\n```"
    assert sections(f"## Wifi\n\n{code}\n") == [("Wifi", code)]


def test_lists_and_tables_are_kept_as_written():
    text = "- one\n- two\n\n| Room | Fee |\n| --- | --- |\n| suite | 100 |"
    assert sections(f"## Fees\n{text}\n") == [("Fees", text)]


def test_comments_are_never_quoted():
    assert sections("## Pets\n<!-- ask legal -->\n\nNo dogs. <!-- yet -->") == [("Pets", "No dogs.")]


@pytest.mark.parametrize("front", ["---\n# draft\ntitle: Rules\ntags: [a]\n---", "+++\ntitle = 'Rules'\n+++"])
def test_front_matter_is_dropped(front):
    assert sections(f"{front}\n## Pets\nNo dogs.") == [("Pets", "No dogs.")]


def test_text_between_rules_is_not_front_matter():
    assert sections("---\nWelcome to all.\n\n---\n## Pets\nNo.") == [("rules", "Welcome to all."), ("Pets", "No.")]


def test_text_before_the_first_heading_is_headed_by_the_file_name():
    assert sections("Welcome.\n# Pets\nNo dogs.") == [("rules", "Welcome."), ("Pets", "No dogs.")]


def test_an_empty_document_has_no_passages():
    assert sections("") == sections("\n# Title\n") == []


def test_a_long_section_is_split_between_paragraphs():
    a, b, c = (letter * (LONGEST // 2 - 10) for letter in "abc")
    assert sections(f"# Terms\n{a}\n\n{b}\n\n{c}") == [("Terms", f"{a}\n\n{b}"), ("Terms", c)]


@pytest.mark.parametrize(
    ("mark", "encoding"),
    [("", "utf-8"), ("", "gb18030"), *(("\ufeff", name) for name in ["utf-8", "utf-16-le", "utf-16-be", "gb18030"])],
)
def test_files_from_other_editors_read_the_same(tmp_path, mark, encoding):
    path = tmp_path / "a.md"
    path.write_bytes(f"{mark}---\r\ntitle: 须知\r\n---\r\n# 宠物\r\n不能带狗。\r\n猫也不行。\r\n".encode(encoding))
    assert read_passages(path, "a.md") == [Passage(source="a.md", heading="宠物", text="不能带狗。\n猫也不行。")]


@pytest.mark.parametrize("data", [b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + bytes(40), bytes(range(256))], ids=["png", "all"])
def test_a_file_that_is_not_text_is_an_error_naming_it(tmp_path, data):
    (tmp_path / "photo.md").write_bytes(data)
    with pytest.raises(UnreadableDocument, match=r"photo\.md: It is not text"):
        read_passages(tmp_path / "photo.md", "photo.md")


def test_a_missing_file_is_an_error_naming_it(tmp_path):
    with pytest.raises(UnreadableDocument, match=r"gone\.md: No such file"):
        read_passages(tmp_path / "gone.md", "gone.md")

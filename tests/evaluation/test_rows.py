import pytest

from steward.devtools.evaluation.rows import BadFile, Row, read_rows, read_texts

CLEAN = '{"text": "订房\u2028两间", "intent": "book"}\n{"text": "bye", "intent": "leave", "id": 2}\n'
ROWS = [Row("订房\u2028两间", "book"), Row("bye", "leave")]


@pytest.fixture
def saved(tmp_path):
    def save(content, name="rows.jsonl"):
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return tmp_path / name

    return save


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r", " \n\n", "\n\ufeff"])
def test_files_read_alike_however_they_were_saved(saved, encoding, line_end):
    assert read_rows(saved(CLEAN.replace("\n", line_end).encode(encoding))) == ROWS


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (b'{"text": "hi"', "not JSON"),
        (b'["hi", "greet"]', "expected one object a line"),
        (b'{"text": "hi", "label": "greet"}', r'no "intent" among the fields \(text, label\)'),
        (b'{"text": " ", "intent": "greet"}', '"text" must be text'),
        (b'{"text": "hi", "intent": null}', '"intent" must be text, and is null'),
    ],
)
def test_a_bad_row_is_named_by_file_and_line(saved, line, cause):
    with pytest.raises(BadFile, match=rf"rows\.jsonl, line 4: {cause}"):
        read_rows(saved(CLEAN.encode() + b"\n" + line))


@pytest.mark.parametrize("read", [read_rows, read_texts])
def test_an_empty_file_is_refused(saved, read):
    with pytest.raises(BadFile, match="holds no"):
        read(saved("\n"))


def test_a_file_in_a_chinese_encoding_is_read(saved):
    assert read_rows(saved('{"text": "我想订一间房", "intent": "book"}'.encode("gbk"))) == [Row("我想订一间房", "book")]


def test_half_an_emoji_is_replaced(saved):
    assert read_rows(saved(r'{"text": "\ud83d\udc4d \ud83d", "intent": "yes"}')) == [Row("👍 \ufffd", "yes")]


def test_numbered_labels_are_names(saved):
    assert read_rows(saved('{"text": "hi", "intent": 0}')) == [Row("hi", "0")]


def test_rasa_yaml_loses_its_entity_markup(saved):
    file = saved("nlu:\n- intent: book\n  examples: |\n    - a room in [Oslo](city)\n", "nlu.yml")
    assert read_rows(file) == read_rows(file.parent) == [Row("a room in Oslo", "book")]


def test_unlabelled_text_is_plain_lines_or_json_lines(saved):
    assert read_texts(saved("\ufeffhello\r\n\r\n{not json}\r\n", "log.txt")) == ["hello", "{not json}"]
    assert read_texts(saved('{"text": "hello"}\n', "log.txt")) == ["hello"]

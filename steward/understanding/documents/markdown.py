"""A Markdown document as passages, one for each heading."""

from __future__ import annotations

import re
from collections.abc import Iterator
from pathlib import Path

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from steward.kernel.errors import SetupError
from steward.kernel.interfaces.documents import Passage
from steward.kernel.io.decoding import NotText, decode

LONGEST = 800  # characters: a passage is quoted whole in a reply
# It opens with a key, which tells it from text between two horizontal rules.
FRONT_MATTER = re.compile(r"\A(---|\+\+\+)[ \t]*\n(?:#.*\n)*[\w-]+ *[:=](?s:.*?)\n(?:\1|\.\.\.)[ \t]*$", re.MULTILINE)
COMMENT = re.compile(r"<!--.*?-->", re.DOTALL)


class UnreadableDocument(SetupError):
    def __init__(self, path: Path, reason: str) -> None:
        super().__init__(f"Cannot read {path}: {reason}")


def read_passages(path: Path, source: str) -> list[Passage]:
    return split(_read(path), source)


def split(document: str, source: str) -> list[Passage]:
    """Split a document into passages.

    Text before the first heading is headed by the file's name. A heading with no text of its own gives nothing.
    """
    document = FRONT_MATTER.sub("", re.sub(r"\r\n?", "\n", document))
    return [
        Passage(source=source, heading=heading or Path(source).stem, text=text)
        for heading, blocks in _sections(document)
        for text in _pack(blocks)
    ]


def _read(path: Path) -> str:
    try:
        return decode(path.read_bytes())
    except OSError as error:
        raise UnreadableDocument(path, error.strerror or str(error)) from error
    except NotText as error:
        raise UnreadableDocument(path, str(error)) from error


def _sections(document: str) -> Iterator[tuple[str, list[str]]]:
    """Each heading, with the source of the paragraphs, lists, tables and code under it."""
    lines = document.split("\n")
    heading = ""
    blocks: list[str] = []
    for node in SyntaxTreeNode(MarkdownIt().enable("table").parse(document)).children:
        if node.type == "heading":
            yield heading, blocks
            heading, blocks = _plain(node), []
        elif node.map and node.type != "hr":
            block = "\n".join(lines[slice(*node.map)]).rstrip()
            blocks.append(block if node.type in ("fence", "code_block") else COMMENT.sub("", block).strip())
    yield heading, blocks


def _plain(heading: SyntaxTreeNode) -> str:
    shown = (node for node in heading.walk() if node.type in ("text", "code_inline", "softbreak"))
    return "".join(" " if node.type == "softbreak" else node.content for node in shown).strip()


def _pack(blocks: list[str]) -> list[str]:
    """Join neighbouring blocks while they fit in a passage. A block is never cut."""
    texts: list[str] = []
    for block in filter(None, blocks):
        if texts and len(texts[-1]) + len(block) <= LONGEST:
            texts[-1] += "\n\n" + block
        else:
            texts.append(block)
    return texts

from pathlib import Path

import pytest

from steward.assistant import tools_of
from steward.devtools.evaluation.conversations.files import cases_in
from tests.docs.pages import PAGES, blocks

OF_THE_NEW_SKILL = ("list_lunch", "order_lunch")


def conversation_files(page):
    return [block.text for block in blocks(page, "yaml") if "turns:" in block.text and "say:" in block.text]


@pytest.mark.parametrize("page", list(filter(conversation_files, PAGES)))
def test_a_shown_conversation_file_is_one_that_eval_reads(page):
    for text in conversation_files(page):
        assert cases_in(text.encode(), Path(page), [*tools_of(), *OF_THE_NEW_SKILL])

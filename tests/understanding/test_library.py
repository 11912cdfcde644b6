from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
import yaml

from steward.kernel.errors import SetupError
from steward.kernel.interfaces.documents import Passage
from steward.understanding.documents.library import Library
from steward.understanding.model.encoder import MULTILINGUAL, load_encoder

POLICIES = Path(__file__).parents[2] / "data/hotel/policies"
QUESTIONS = yaml.safe_load(Path(__file__).with_name("policy_questions.yml").read_text(encoding="utf-8"))
HANDBOOK = """
## Annual leave
Staff get 25 days of paid holiday a year.
## Travel expenses
Staff claim train tickets and meals within a month.
## Laptops
Staff get a new laptop every three years.
"""


@pytest.fixture(scope="module", params=["words", "hybrid"])
def encoder(request):
    return load_encoder(MULTILINGUAL) if request.param == "hybrid" else None


@pytest.fixture(scope="module")
def policies(encoder):
    return Library(POLICIES, encoder)


def write(folder, name, text):
    (folder / name).parent.mkdir(exist_ok=True)
    (folder / name).write_text(text, encoding="utf-8")


def heading(library, question, language="en"):
    passage = library.search(question, language)
    return passage and passage.heading


@pytest.mark.parametrize("half", ["tuning", "held_out"])
def test_most_answers_are_found_and_most_other_questions_refused(policies, encoder, half):
    found, wrong, refused = [], [], []
    for language, table in QUESTIONS[half].items():
        for expected, questions in table["answerable"].items():
            answers = [heading(policies, question, language) for question in questions]
            found += [answer == expected for answer in answers]
            wrong += [answer not in (expected, None) for answer in answers]
        refused += [heading(policies, question, language) is None for question in table["unanswerable"]]
    print(f"\n{half}: found {sum(found)}/{len(found)}, wrong {sum(wrong)}, refused {sum(refused)}/{len(refused)}")
    assert sum(found) / len(found) >= (0.85 if encoder else 0.72)
    assert sum(refused) / len(refused) >= 0.88
    assert sum(wrong) / len(wrong) <= 0.07


def test_the_askers_language_is_preferred(policies):
    assert policies.search("wifi", "en").source == "en/facilities.md"
    assert policies.search("wifi", "zh").source == "zh/facilities.md"


def test_another_language_answers_when_the_askers_cannot(tmp_path, encoder):
    write(tmp_path, "en/handbook.md", HANDBOOK)
    write(tmp_path, "zh/网络.md", "# VPN\n在家办公请先连接 VPN。")
    assert Library(tmp_path, encoder).search("vpn", "en").source == "zh/网络.md"


@pytest.mark.parametrize("question", ["", "  ", "???", "🙂", "\ufffd", "is it", "的", "qwerty " * 5000])
def test_a_question_about_nothing_has_no_answer(policies, question):
    assert policies.search(question, "en") is None


def test_a_teams_own_documents_are_searched(tmp_path, encoder):
    write(tmp_path, "handbook.md", HANDBOOK)
    library = Library(tmp_path, encoder)
    assert heading(library, "How many days of holiday do I get?") == "Annual leave"
    assert heading(library, "how do I claim for a train ticket") == "Travel expenses"
    assert heading(library, "Do staff get a pension?") is None


def test_one_passage_is_enough_for_a_library(tmp_path, encoder):
    write(tmp_path, "rules/宠物.md", "# 宠物\n可以带宠物。")
    library = Library(tmp_path, encoder)
    assert library.search("能带寵物嗎", "zh") == Passage(source="rules/宠物.md", heading="宠物", text="可以带宠物。")
    assert library.search("可以带无人机吗", "zh") is None


def test_added_edited_and_deleted_files_are_noticed(tmp_path, encoder):
    library = Library(tmp_path, encoder)
    assert library.search("sauna", "en") is None
    write(tmp_path, "spa.md", "# Sauna\nOpen until 8.")
    assert library.search("sauna", "en").text == "Open until 8."
    write(tmp_path, "spa.md", "# Sauna\nOpen until 10.")
    assert library.search("sauna", "en").text == "Open until 10."
    (tmp_path / "spa.md").unlink()
    assert library.search("sauna", "en") is None


def test_hidden_files_and_other_formats_are_ignored(tmp_path):
    for name in [".spa.md", ".trash/spa.md", "spa.txt"]:
        write(tmp_path, name, "# Sauna\nOpen until 8.")
    assert Library(tmp_path, None).search("sauna", "en") is None


def test_an_unreadable_file_is_an_error_until_it_is_mended(tmp_path):
    library = Library(tmp_path, None)
    (tmp_path / "spa.md").write_bytes(b"\xff\xff")
    for _ in range(2):
        with pytest.raises(SetupError, match=r"spa\.md"):
            library.search("sauna", "en")
    write(tmp_path, "spa.md", "# Sauna\nOpen until 8.")
    assert heading(library, "sauna") == "Sauna"


def test_a_missing_folder_is_an_error_naming_it(tmp_path):
    with pytest.raises(SetupError, match="polices: there is no such folder"):
        Library(tmp_path / "polices", None)


def test_threads_that_meet_a_change_all_see_it(tmp_path, encoder):
    library = Library(tmp_path, encoder)
    write(tmp_path, "handbook.md", HANDBOOK)
    with ThreadPoolExecutor(8) as pool:
        answers = list(pool.map(lambda question: heading(library, question), ["laptops", "annual leave"] * 20))
    assert answers == ["Laptops", "Annual leave"] * 20

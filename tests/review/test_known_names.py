"""The names and places that review masks."""

import re

import pytest

from steward.assistant import Kind
from steward.devtools.review.known_names import Examples, KnownNames, kinds_of
from steward.devtools.review.masking import Masker
from steward.skills import SKILLS
from steward.skills.calendar.editing.events import Details, created
from steward.skills.calendar.occurrence import Person
from steward.skills.calendar.store.rows import new_row
from steward.skills.outreach.storing import store_leads
from steward.understanding.training.corpus import read_values
from steward.understanding.training.examples import read_examples
from steward.understanding.vocabulary import Vocabulary
from steward.values.mention import Mention
from tests.support import PROJECT

EXAMPLES, VALUES = Examples(PROJECT / "data", kinds_of(SKILLS)), Vocabulary(read_values(PROJECT / "data"))
STORED = [
    ("person", name) for name in ("Ingrid Solheim", "Mark May", "Jack London", "欧阳晴岚", "褚晓岚", "José Núñez")
]
STORED += [("place", "14 Quince Lane, Tromsø"), ("place", "望京西园四区"), ("company", "Fjellvik Marine")]
STORED += [("attachment", "Severance_Oddvar v2.pdf")]


def masker(*heard):
    names = KnownNames(EXAMPLES, VALUES)
    names.add_stored(STORED)
    names.add_heard(Mention(entity, text, 0, len(text), text) for entity, text in heard)
    return Masker(VALUES, names)


@pytest.mark.parametrize(
    ("text", "shape"),
    [
        ("Email Ingrid Solheim's team at Fjellvik", r"Email \w+ \w+'s team at \w+"),
        ("meet SOLHEIM at 14 quince  lane at 3pm", r"meet \w+ at [a-z]+ at 3pm"),
        ("is josé núñez in Tromsø on 14 March?", r"is [a-z]+ [a-z]+ in \w+ on 14 March\?"),
        ("明天和歐陽晴嵐、晓岚在望京西园四区见", r"明天和\w{3}、\w{3}在\w{3,4}见"),
        ("Ingrid <ingrid.solheim@fjellvik.example>", r"\w+ <user\d+@example\.com>"),
    ],
)
def test_a_stored_name_goes_however_it_is_written_and_only_once(text, shape):
    masked = (mask := masker())(text)
    assert re.fullmatch(shape, masked) and not re.search("(?i)ingrid|solheim|fjell|quince|troms|jos|晴|岚|望京", masked)
    assert mask(masked) == masked == masker()(text)


def test_a_first_name_gets_the_stand_in_that_it_has_in_the_full_name():
    assert masker()("Ingrid Solheim").split() == [masker()("Ingrid"), masker()("Solheim")]


def test_ordinary_words_and_listed_values_stay_unless_they_are_used_as_a_name():
    plain = "Mark it as important, and book London for 3 May with my boss"
    assert masker(("person", "my boss"))(plain) == plain
    assert not {"Mark", "May"} & set(masker()("invite Mark May").split())
    assert "Mark" not in masker(("person", "Mark"))("invite Mark")


def test_what_the_recogniser_took_for_a_name_goes_though_no_record_has_it():
    masked = masker(("person", "Oddvar"), ("place", "Kaffebrenneriet"))("coffee with Oddvar at Kaffebrenneriet")
    assert re.fullmatch(r"coffee with \w+ at \w+", masked) and not re.search("Oddvar|Kaffe", masked)


def test_a_files_name_goes_and_its_suffix_stays():
    masked = masker(("attachment", "裁员名单.xlsx"))("attach severance_oddvar v2.pdf and 裁员名单.xlsx")
    assert re.fullmatch(r"attach \w+\.pdf and \w+\.xlsx", masked) and not re.search("sever|oddvar|裁员", masked)


def test_no_file_and_no_listing_holds_a_name_from_the_users_records(steward, talk, server, project):
    now = server.assistant.settings.now()
    visit = Details("Visit", now, now, location="Quince Lane", participants=[Person("Oddvar Lie")], repeat="FREQ=DAILY")
    with server.assistant.database.write() as db:
        store_leads(db, "demo", [{"name": "Ingrid Solheim", "company": "Fjellvik Marine", "city": "Tromsø"}])
        db.add(new_row("demo", created(visit, now)))
    (trace_id,) = talk("tell Ingrid of Fjellvik Marine that Oddvar has left Quince Lane for Tromsø")
    shown = steward("review", trace_id)
    shown += steward("review", trace_id, "--intent", "draft_email", "--param", "contacts=Ingrid", "--example")
    written = "".join(file.read_text() for file in project.rglob("reviewed*.yml"))
    assert written.count("has left") == 2 and not re.search("(?i)ingrid|fjellvik|oddvar|quince|troms", shown + written)
    (example,) = read_examples(project / "data/outreach/nlu/reviewed_en.yml")
    assert (example.text.split()[1], "person") in [(mark.text, mark.entity) for mark in example.marks]


def test_the_demos_own_people_stay_so_that_a_case_plays(steward, talk, server, project):
    server.assistant.reset_demo(Kind.DEMO)
    steward("review", *talk(text := "when are Alex and 王芳 free for Room 2?"), "--intent", "find_free_time")
    assert text in (project / "tests/conversations/reviewed.yml").read_text()

"""From requests that are already read, so no model is needed."""

import pytest

from steward.kernel.task import Doubt
from steward.kernel.tools.transfer import Received
from steward.skills.outreach.mail.envelope import files
from steward.understanding.reading import Request
from steward.understanding.training.examples import Example
from steward.values import find_values
from tests.dialogue.driver import Driver
from tests.skills.mail.office import IDA, ROB, WORDING, call


@pytest.fixture
def say(office, sam):
    assistant = office.assistant()
    driver = Driver(assistant, WORDING)

    def say(intent, line, **more):
        example = Example.parse(line, intent)
        times = [one for one in find_values(example.text, office.now) if one.entity == "time"]
        reply = driver.take(
            turn := sam.turn(),
            office.now,
            Request(intent, text=example.text, mentions=(*example.marks, *times), **more),
        )
        office.sql("UPDATE conversations SET version = ?", turn.version + 1)
        return reply.to_json()["status"], "\n".join(one["text"] for one in reply.messages)

    yield say
    assistant.database.engine.dispose()


def test_a_draft_is_edited_and_sent_as_it(office, say):
    assert say("draft_email", "write to [Ida](person) about [the fair](topic)")[0] == "done"
    assert say("edit_draft", "call it [Hello](subject_line)")[0] == "done"
    assert say("send_email", "off with it")[0] == "confirm"
    assert say("affirm", "yes")[0] == "done" and [mail["Subject"] for mail in office.mailbox()] == ["Hello"]


def test_words_that_are_cut_are_said_to_be_gone_and_a_new_text_replaces_the_points(say):
    say("send_email", "mail [Ida](person) that [lunch is free](point) and [bring a pen](point)")
    said = say("edit_draft", "cut [pen](cut)")[1]
    assert said.startswith("Now without: pen.") and "Bring" not in said
    said = say("edit_draft", "say only [See you there.](body)")[1]
    assert "\nSee you there.\n" in said and "Lunch is free." not in said


def test_someone_in_bcc_is_moved_to_cc_before_the_yes(say):
    blind, open_ = (f'[{ROB}]{{"entity": "person", "role": "{role}"}}' for role in ("blind_copied", "copied"))
    assert "\nBcc: " in say("send_email", f"mail [Ida](person) about [the fair](topic), {blind}")[1]
    said = say("edit_draft", open_)[1]
    assert "\nCc: " in said and "Bcc" not in said and "Now with" not in said


def test_an_edit_corrects_the_mail_that_waits_for_a_yes(office, say):
    say("send_email", "mail [Ida](person) about [the fair](topic)")
    status, said = say("edit_draft", "add that [lunch is free](point)")
    assert status == "confirm" and "the fair" in said and "Lunch is free." in said and not office.statuses()


@pytest.mark.parametrize(
    ("intent", "line"),
    [("out_of_scope", "oak panels"), ("inform", "[oak](person) panels"), ("inform", "on [oak panels](topic)")],
)
def test_any_words_answer_what_it_is_about(say, intent, line):
    assert "What is the email about?" in say("send_email", "mail [Ida](person)")[1]
    said = say(intent, line, doubts=(Doubt.LOW_CONFIDENCE,))[1]
    assert IDA in said and "about oak panels." in said


def test_a_position_is_a_lead_after_a_search_and_a_draft_after_a_list(sam, say):
    say("search_leads", "who is at [Larch Tools](company)")
    assert ROB in say("send_email", "email the second one about [the fair](topic)")[1]
    say("deny", "no")
    for name in ("Ida", "Rob Hale"):
        sam.do(call("draft_email", contacts=[name], about="the fair"))
    say("list_emails", "my [drafts](mail_state:draft)")
    assert IDA in say("send_email", "send the second one")[1]


def test_a_position_inside_the_topic_picks_nobody(say):
    say("search_leads", "who is at [Larch Tools](company)")
    said = say("send_email", "email [them all](audience:all) about [the second one we built](topic)")[1]
    assert IDA in said and ROB in said and "the second one we built" in said


@pytest.mark.parametrize(("intent", "line"), [("try_again", "try again"), ("send_email", "resend it")])
def test_after_a_partial_result_another_try_proposes_only_what_failed(say, smtp, intent, line):
    smtp.answers[IDA] = "550 Mailbox full"
    smtp.start()
    say("send_email", "mail [Ida](person) and [Rob Hale](person) about [the fair](topic)")
    assert say("affirm", "yes")[0] == "partial"
    smtp.answers.clear()
    status, said = say(intent, line)
    assert status == "confirm" and IDA in said and ROB not in said and smtp.recipients == [ROB]
    assert say("affirm", "yes")[0] == "done" and smtp.recipients == [ROB, IDA]


def test_a_follow_up_goes_on_from_the_last_mail_and_takes_a_copy(office, say):
    say("send_email", "mail [ida@elsewhere.example](person) about [the fair](topic)")
    say("affirm", "yes")
    said = say("send_email", "[chase](template:follow_up) her [if she is silent](unless:replied)")[1]
    assert "ida@elsewhere.example" in said and "follow up on the fair" in said
    said = say("inform", 'cc [Rob Hale]{"entity": "person", "role": "copied"}')[1]
    assert f"Cc: Rob Hale <{ROB}>" in said


def test_a_time_that_has_passed_is_asked_again_and_the_mail_is_kept(office, say):
    said = say("send_email", "mail [Ida](person) about [the fair](topic) yesterday at 9am")[1]
    assert "has passed" in said and "When should it go?" in said
    assert "15 Oct 2026 09:00" in say("inform", "tomorrow")[1]
    assert "15 Oct 2026 16:00" in say("inform", "at 4pm")[1]
    assert say("affirm", "yes")[0] == "done" and office.statuses() == {IDA: "scheduled"}
    assert "15 Oct" not in say("send_email", "send it [now](at_once:yes)")[1]
    say("deny", "no")
    say("discard_draft", "cancel the [scheduled](mail_state:scheduled) mail")
    assert not office.statuses() and not office.mailbox()


def test_a_file_that_is_missing_is_asked_for(office, say):
    assert "Which file" in say("send_email", "mail [Ida](person) about [the fair](topic) with [a.pdf](attachment)")[1]
    files.store(Received(office.database, "sam", "UTC", b"%PDF", name="b.pdf"))
    assert "Attached: b.pdf" in say("edit_draft", "attach [it](attached:yes)")[1]
    assert "Attached:" not in say("inform", "[no attachment](attached:no)")[1]

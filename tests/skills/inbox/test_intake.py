"""What a received message is taken for, and what follows from it."""

from dataclasses import replace
from datetime import timedelta

import pytest
import yaml

from steward.kernel.background.notices import Notice, post
from steward.kernel.people import AddressBook
from steward.kernel.skill import Skill
from steward.skills.outreach import outreach
from steward.skills.outreach.inbox.reading.message import LARGEST
from steward.skills.outreach.inbox.reading.opt_outs import LIKELY, opt_out_score
from steward.understanding.model.encoder import MULTILINGUAL, load_encoder
from tests.skills.inbox.post import answered, blocked, bounce, kinds, mail, multipart, notices, take_in
from tests.skills.mail.office import IDA, ROB, ROBYN, call, send
from tests.support import PROJECT

HAN = "han@baihua.example"


@pytest.mark.postgres
def test_replies_automatic_ones_and_other_mail_are_told_apart_and_stored_once(office, mailed):
    messages = [
        mail(IDA.upper()),
        mail(ROB, "Away until May.", Auto_Submitted="auto-replied", In_Reply_To=mailed[ROB]),
        mail("Robbie <robbie@home.example>", References=f"<older@far.example> {mailed[ROBYN]}", subject="Hm"),
        mail(HAN, "在吗\0", Message_ID=None),
        mail("stranger@far.example"),
    ]
    assert take_in(office, *messages).counts == {"reply": 2, "automatic": 1, "other": 1, "unrelated": 1}
    assert kinds(office) == [(HAN, "other"), (IDA, "reply"), (ROB, "automatic"), ("robbie@home.example", "reply")]
    assert answered(office) == [IDA, ROBYN]
    before = office.dump()
    assert take_in(office, *messages).counts == {"known": 4, "unrelated": 1} and office.dump() == before


def test_older_mail_a_newsletter_and_another_users_mail_answer_nothing(office, mailed):
    old = mail(IDA, "Unsubscribe", Date="Mon, 12 Oct 2026 10:00:00 +0800")
    take_in(office, old, mail(ROB, "Unsubscribe", subject="News", List_Id="<news.larch.example>"))
    assert take_in(office, mail(ROBYN, In_Reply_To=mailed[ROBYN]), user="ann").counts == {"unrelated": 1}
    assert kinds(office) == [(IDA, "other"), (ROB, "other")] and answered(office) == blocked(office) == []


def test_the_users_own_mail_in_the_thread_is_no_reply(office, mailed, smtp):
    assert take_in(office, mail("Sam <sam+crm@own.example>", In_Reply_To=mailed[IDA])).counts == {"unrelated": 1}


def test_the_message_id_comes_before_the_address_and_the_subject(office, sam, mailed):
    sam.do(send(IDA, about="the invoice"))
    take_in(office, mail(IDA, subject="Re: The invoice", In_Reply_To=mailed[IDA]))
    assert office.column("SELECT subject FROM emails WHERE answered_at IS NOT NULL") == ["The spring range"]


@pytest.mark.postgres
def test_a_hard_bounce_is_noted_and_stops_mail_and_a_soft_one_does_not(office, sam, mailed):
    reports = [bounce(IDA, returned=mailed[IDA]), bounce(ROB, "5.2.2"), bounce(ROBYN, "4.4.1", "delayed")]
    assert take_in(office, *reports, bounce(HAN)).counts == {"bounce": 2, "unrelated": 2}
    assert set(office.statuses().values()) == {"sent"} and answered(office) == [] and blocked(office) == [IDA]
    listed = sam.read(call("list_emails", mail_state="failed"))
    assert {row["to"] for row in listed.rows} == {IDA, ROB} and "550 It did not work" in office.said(listed)
    hard, soft = notices(office)
    assert IDA in hard and "do-not-contact" in hard and "still write" in soft
    assert sam.propose(send(IDA, ROB)).values["blocked"] == [f"Ida Brandt <{IDA}>"]


def test_an_opt_out_blocks_its_sender_and_tells_the_user_once(office, sam, mailed):
    asking = mail(IDA, "Hello,\n\nPlease stop emailing me.\n\nIda")
    by_the_button = mail(ROB, "Sent by a mail program.", subject="unsubscribe", Auto_Submitted="auto-replied")
    take_in(office, asking, by_the_button, mail("me@home.example", "请不要再给我发邮件。", In_Reply_To=mailed[ROBYN]))
    assert blocked(office) == [IDA, "me@home.example", ROB, ROBYN] and "Ida Brandt" in notices(office)[0]
    sam.do(call("block_contact", contacts=[IDA], lifted=True))
    take_in(office, asking)
    assert IDA not in blocked(office) and len(notices(office)) == 4


def test_an_answer_to_an_invitation_blocks_nobody_however_it_reads(office, mailed):
    parts = (
        ("text/plain", "Please stop emailing me."),
        ("text/calendar; method=REPLY", "BEGIN:VCALENDAR\r\nEND:VCALENDAR"),
    )
    take_in(office, multipart(IDA, "alternative", *parts, In_Reply_To=mailed[IDA]))
    assert blocked(office) == [] and any("may be asking for no more mail" in one for one in notices(office))


QUOTED = "Please stop emailing me."


@pytest.mark.parametrize(
    ("kind", "text"),
    [
        ("plain", f"Sounds good.\n\nOn Wed, 14 Oct 2026, Sam Lee\n<sam@own.example> wrote:\n> {QUOTED}"),
        ("plain", f"On Wednesday, Sam wrote:\n\n> {QUOTED}\n\nSounds good."),
        ("plain", f"Sounds good.\n\nFrom: Sam Lee\nSent: Wednesday\n\n{QUOTED}"),
        ("plain", f"Sounds good.\n------------------ 原始邮件 ------------------\n{QUOTED}"),
        ("plain", f"Sounds good.\n在 2026-10-14 10:00:00，Sam 写道：\n{QUOTED}"),
        ("html", f"<style>p {{}}</style><p>Sounds\n <b>good</b>.</p><blockquote><p>Hi</p>{QUOTED}</blockquote>"),
    ],
)
def test_only_the_senders_own_words_are_read_and_kept(office, mailed, kind, text):
    take_in(office, mail(IDA, text, Content_Type=f"text/{kind}; charset=utf-8"))
    assert office.column("SELECT text FROM received_mail") == ["Sounds good."] and blocked(office) == []


def test_our_own_words_are_no_opt_out_even_with_no_mark_of_quoting(office, sam):
    sam.do(send(IDA, ROB, points=["Say so, and we stop sending these messages"]))
    [ours] = office.column('SELECT body FROM emails WHERE "to" = ?', IDA)
    take_in(office, mail(IDA, "Sounds good.\n\n" + ours.replace(" we ", "\nwe ")), mail(ROB, f"unsubscribe\n\n{ours}"))
    assert blocked(office) == [ROB]


def test_the_encoder_reads_most_opt_outs_that_it_has_not_seen():
    embed = load_encoder(MULTILINGUAL).encode
    for replies in yaml.safe_load((PROJECT / "tests/skills/inbox/unseen_replies.yml").read_bytes()).values():
        read = {name: sum(opt_out_score(embed, one) > LIKELY for one in some) for name, some in replies.items()}
        assert read["opt_out"] >= 35 and read["other"] <= 2


def test_text_is_decoded_whatever_its_label_says(office, mailed):
    gbk = mail(f"=?gb2312?B?uqvRqQ==?= <{HAN}>", "朱镕基路见".encode("gbk"), "回复: =?utf-8?q?caf=C3=A9?=")
    take_in(
        office,
        gbk.replace(b"charset=utf-8", b"charset=gb2312"),
        mail(IDA, "Café", Content_Type="text/plain; charset=x"),
    )
    stored = office.sql("SELECT subject, text FROM received_mail ORDER BY address")
    assert stored[0] == ("回复: café", "朱镕基路见") and stored[1][1] == "Café"


def test_separate_accents_and_no_break_spaces_are_stored_as_plain_ones(office, mailed):
    take_in(office, mail(IDA, "At\xa0the cafe\u0301."))
    assert office.column("SELECT text FROM received_mail") == ["At the café."]


def test_a_malformed_or_oversized_message_is_reported_and_the_rest_load(office, mailed):
    nested = "".join(f"--{n}\nContent-Type: multipart/mixed; boundary={n + 1}\n\n" for n in range(1500))
    tally = take_in(
        office,
        b"\xff\xfe no header at all\n",
        mail(IDA, "No parts follow.", Content_Type="multipart/mixed; boundary=edge"),
        mail(IDA, nested, Content_Type="multipart/mixed; boundary=0"),
        mail(ROB, b"x" * LARGEST),
        mail(ROBYN, Date="the day before yesterday"),
    )
    assert [one.reason for one in tally.skipped] == ["no_sender", "malformed", "malformed", "too_large"]
    assert kinds(office) == [(ROBYN, "reply")]


def test_a_calendar_part_is_handed_on_once_and_answers_no_mailing(office, mailed):
    parts = []
    diary = Skill("diary", receivers={"text/calendar": lambda ctx, part: parts.append((ctx.user, part))})
    office.executor = replace(office.executor, skills=[outreach, diary])
    ics = ("text/calendar; method=REPLY", "BEGIN:VCALENDAR")
    message = multipart(IDA, "mixed", ("text/plain", "Accepted"), ics, ics)
    take_in(office, message, message, multipart("stranger@far.example", "mixed", ics))
    assert [(user, part.sender, part.text) for user, part in parts] == [("sam", IDA, "BEGIN:VCALENDAR")]
    assert answered(office) == []


def test_a_correspondent_is_in_the_address_book_of_that_user_alone(office, mailed):
    take_in(office, mail("Pia Holm <pia@larch.example>", In_Reply_To=mailed[IDA]))
    with office.database.read() as db:
        found = [AddressBook(db, user, outreach.people).called("Pia") for user in ("sam", "ann")]
    assert [[one.address for one in some] for some in found] == [["pia@larch.example"], []]


def test_deleting_a_lead_erases_what_they_wrote_for_good(office, sam, mailed):
    message = mail(IDA, "My passport is ready.\nIt ends in 4471.", In_Reply_To=mailed[IDA])
    take_in(office, message, mail(ROB))
    shown = [office.said(sam.read(call(tool, contacts=["Ida"]))) for tool in ("list_replies", "read_reply")]
    with office.database.write() as db:  # what was shown is kept, as in a transcript
        post(db, "sam", Notice("shown", {"said": shown}))
    sam.do(call("delete_lead", contacts=["Ida"]))
    take_in(office, message)
    assert kinds(office) == [(ROB, "reply")] and "passport" not in str(office.dump())


def test_a_report_blocks_only_those_whom_the_message_was_for(office, sam):
    sam.do(send(IDA, copied=["pia@wren.example"]))
    [ours] = office.column("SELECT message_id FROM emails")
    take_in(office, bounce(ROB, returned=ours), bounce("pia@wren.example", returned=ours))
    assert blocked(office) == ["pia@wren.example"]


def test_a_report_that_names_no_message_must_be_plausible(office, mailed):
    take_in(office, mail(ROB), bounce(ROB), bounce(IDA).replace(b"MAILER-DAEMON", b"rival@far.example"))
    office.now += timedelta(days=8)
    take_in(office, bounce(IDA).replace(b"Wed, 14 Oct", b"Thu, 22 Oct"), bounce(ROBYN))
    assert blocked(office) == [ROBYN]


def test_someone_in_cc_opts_out_for_themselves_alone(office, sam):
    sam.do(send(IDA, copied=["pia@wren.example"]))
    [ours] = office.column("SELECT message_id FROM emails")
    take_in(office, mail("pia@wren.example", subject="unsubscribe", In_Reply_To=ours))
    assert blocked(office) == ["pia@wren.example"]


def test_a_terminals_control_codes_are_not_kept(office, mailed):
    take_in(office, mail(IDA, "Fine\x1b[2J\x07\x9b.\n\tIda"))
    assert office.column("SELECT text FROM received_mail") == ["Fine[2J.\n\tIda"]

"""Mail to the guests of a meeting that is named."""

import re

from tests.people.conftest import in_both_languages

ABOUT = "about [the rota|topic]"
KIT, UMA = "Kit Lo <kit@x.example>", "Uma Roy <uma@x.example>"


def addresses(reply):
    assert reply["status"] == "confirm", reply["text"]
    return re.findall(r"<(\S+\.example)>", reply["text"])


def test_each_guest_gets_a_message_and_one_with_no_address_is_named(chat):
    chat.meet("Design review", "0316", KIT, "Ada Obi", "Zed")
    said = chat.say(f"send_email: [design review|title:only] {ABOUT}")
    assert addresses(said) == ["kit@x.example", "ada@alder.example"]
    assert "Zed" in said["text"] and "guests of “Design review”" in said["text"]


def test_a_guest_can_be_left_out(chat):
    chat.meet("Design review", "0316", KIT, UMA)
    chat.do(f"draft_email: [design review|title:only] but [Kit|left_out] {ABOUT}")
    assert chat.drafts == ["uma"]


@in_both_languages
def test_meetings_with_different_guests_bring_a_choice(chat):
    chat.meet("Sync", "0316", KIT, rule="RRULE:FREQ=WEEKLY"), chat.meet("Sync", "0317", UMA)
    options = chat.say(f"draft_email: [sync|title:only] {ABOUT}")["options"]
    assert len(options) == 2 and "16" in options[0] and "17" in options[1]
    chat.do("inform: [2|position]")
    assert chat.drafts == ["uma"]


def test_a_day_picks_the_meeting_and_does_not_delay_the_mail(chat):
    chat.meet("Sync", "0316", KIT), chat.meet("Sync", "0317", UMA)
    said = chat.say(f"send_email: [March 17|time:only] [sync|title:only] {ABOUT}")
    assert addresses(said) == ["uma@x.example"] and said["text"].count("17 Mar") == 1


def test_a_meeting_that_is_over_counts_if_none_is_to_come(chat):
    chat.meet("Retro", "0308", KIT)
    chat.do(f"draft_email: [retro|title:only] {ABOUT}")
    chat.do("draft_email: [Monday|time:only] [retro|title:only] about [the notes|topic]")
    assert chat.drafts == ["kit", "kit"]


def test_an_exact_title_outranks_a_coming_meeting_that_only_resembles_it(chat):
    chat.meet("Design review", "0309", KIT), chat.meet("Review", "0316", UMA)
    assert addresses(chat.say(f"send_email: [design review|title:only] {ABOUT}")) == ["kit@x.example"]


def test_a_private_meeting_is_not_found_by_its_time_alone(chat):
    chat.meet("Therapy", "0316", KIT, rule="CLASS:PRIVATE")
    said = chat.say(f"send_email: [March 16|time:only] {ABOUT}")
    assert said["status"] == "not_found" and "kit" not in said["text"].lower()
    assert addresses(chat.say(f"send_email: [therapy|title:only] {ABOUT}")) == ["kit@x.example"]


def test_someone_named_beside_the_guests_is_added_and_an_exception_that_fits_nobody_is_queried(chat):
    said = chat.say(f"send_email: [audit|title:only] plus [Ada|person] {ABOUT}")
    assert addresses(said) == ["lena@wren.example", "ada@alder.example"]
    assert chat.say("inform: not [Ben Ruiz|left_out]")["status"] != "confirm"


def test_whoever_is_named_takes_the_guests_place_and_the_other_way_round(chat):
    chat.say(f"send_email: [Ada|person] {ABOUT}")
    assert addresses(chat.say("inform: [audit|title:only]")) == ["lena@wren.example"]
    assert addresses(chat.say("inform: [Ben Ruiz|person]")) == ["ben@alder.example"]


@in_both_languages
def test_nothing_is_written_for_a_meeting_that_is_empty_unknown_or_someone_elses(chat):
    chat.meet("Focus", "0316"), chat.meet("Board", "0316", KIT, owner="bob")
    for title in ("Focus", "Board", "Picnic"):
        assert title in chat.say(f"draft_email: [{title}|title:only] {ABOUT}")["text"]
    assert chat.drafts == []

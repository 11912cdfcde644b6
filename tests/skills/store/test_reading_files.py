import io
import random
import zipfile
from contextlib import suppress
from datetime import timedelta

import pytest

from steward.kernel.errors import SetupError
from steward.skills.calendar.occurrence import Person
from steward.skills.calendar.store.exporting import as_one_file
from steward.skills.calendar.store.files import MOST_BYTES, read_calendar
from steward.skills.calendar.store.rows import columns
from tests.skills.store.samples import SHANGHAI, UTC, event, fixed_zone, ics, objects, seen, starts

NINE = "DTSTART;TZID=Europe/Berlin:20270326T090000"  # two days before the clocks go forward
DAILY = event(NINE, "DURATION:PT1H", "RRULE:FREQ=DAILY;COUNT=4")
CUSTOM = """BEGIN:VTIMEZONE
TZID:Customized Time Zone
BEGIN:STANDARD
DTSTART:16010101T030000
TZOFFSETFROM:+0200
TZOFFSETTO:+0100
RRULE:FREQ=YEARLY;BYDAY=-1SU;BYMONTH=10
END:STANDARD
BEGIN:DAYLIGHT
DTSTART:16010101T020000
TZOFFSETFROM:+0100
TZOFFSETTO:+0200
RRULE:FREQ=YEARLY;BYDAY=-1SU;BYMONTH=3
END:DAYLIGHT
END:VTIMEZONE"""
CALENDARS = {
    "a rule keeps the wall clock": ([DAILY], "03-26 08:00, 03-27 08:00, 03-28 07:00, 03-29 07:00"),
    "dates are added and excluded": (
        [event(NINE, "RRULE:FREQ=DAILY;COUNT=3", "EXDATE:20270327T080000Z", "EXDATE;VALUE=DATE:20270328",
               "RDATE;VALUE=PERIOD:20270501T100000Z/PT2H")],
        "03-26 08:00, 05-01 10:00",
    ),
    "an override moves one and another cancels one": (
        [event("RECURRENCE-ID:20270327T080000Z", "DTSTART:20270601T120000Z"), DAILY,
         event("RECURRENCE-ID:20270328T070000Z", "STATUS:CANCELLED")],
        "03-26 08:00, 03-29 07:00, 06-01 12:00",
    ),
    "an override reaches the future": (
        [DAILY, event("RECURRENCE-ID;RANGE=THISANDFUTURE:20270327T080000Z", "DTSTART:20270327T100000Z")],
        "03-26 08:00, 03-27 10:00, 03-28 09:00, 03-29 09:00",
    ),
    "overrides have no master": (
        [event(f"RECURRENCE-ID:2027030{day}T080000Z", f"DTSTART:2027030{day}T100000Z") for day in (1, 8)],
        "03-01 10:00, 03-08 10:00",
    ),
    "a Windows name": ([event("DTSTART;TZID=Pacific Standard Time:20270701T090000")], "07-01 16:00"),
    "a vendor's prefix": ([event("DTSTART;TZID=/mozilla.org/20050126_1/Asia/Tokyo:20270701T090000")], "07-01 00:00"),
    "a label": ([event('DTSTART;TZID="(UTC-05:00) Eastern Time (US & Canada)":20270701T090000')], "07-01 13:00"),
    "an unquoted label": ([event("DTSTART;TZID=(GMT+01:00) Amsterdam, Berlin:20270701T090000")], "07-01 07:00"),
    "a bare offset": ([event("DTSTART;TZID=GMT+0530:20270701T090000")], "07-01 03:30"),
    "a custom zone, through its skipped hour": (
        [event("DTSTART;TZID=Customized Time Zone:20270327T023000", "RRULE:FREQ=DAILY;UNTIL=20270329T003000Z"), CUSTOM],
        "03-27 01:30, 03-28 01:30, 03-29 00:30",
    ),
    "the calendar's own zone": (
        ["X-WR-TIMEZONE:Europe/Berlin", event("DTSTART:20270701T090000", uid="b"),
         event("DTSTART:20270327T080000Z", "RRULE:FREQ=DAILY;COUNT=2")],
        "03-27 08:00, 03-28 07:00, 07-01 07:00",
    ),
    "exceptions move into the calendar's zone with their series": (
        ["X-WR-TIMEZONE:Europe/Berlin", event("RECURRENCE-ID:20270329T080000Z", "DTSTART:20270329T120000Z"),
         event("DTSTART:20270327T080000Z", "RRULE:FREQ=DAILY;COUNT=5", "EXDATE:20270328T080000Z,20270330T070000Z")],
        "03-27 08:00, 03-29 12:00, 03-31 07:00",
    ),
    "so does its last day": (
        ["X-WR-TIMEZONE:Europe/Berlin", event("DTSTART:20271030T070000Z", "RRULE:FREQ=DAILY;UNTIL=20271031T070000Z")],
        "10-30 07:00, 10-31 08:00",
    ),
    "a rule whose weekdays are those of UTC keeps them": (
        ["X-WR-TIMEZONE:Asia/Shanghai", event("DTSTART:20270301T230000Z", "RRULE:FREQ=WEEKLY;BYDAY=MO;COUNT=2")],
        "03-01 23:00, 03-08 23:00",
    ),
    "Exchange's whole days": (
        [event("DTSTART;VALUE=DATE:20270301", "RRULE:FREQ=DAILY;UNTIL=20270302T230000Z",
               "X-MICROSOFT-CDO-ALLDAYEVENT:TRUE", "EXDATE;TZID=W. Europe Standard Time:20270302T000000")],
        "03-01 00:00, 03-03 00:00",
    ),
}  # fmt: skip


@pytest.mark.parametrize("case", CALENDARS)
def test_a_calendar_gives_its_occurrences_and_again_after_an_export(case):
    parts, expected = CALENDARS[case]
    first = objects(*parts)
    assert starts(*first, zone=UTC) == expected.split(", ")
    assert seen(*read_calendar(as_one_file(first)).objects.values()) == seen(*first)


def test_two_files_may_mean_different_things_by_one_zone_name():
    start = "DTSTART;TZID=Office:20270701T090000"
    east, west = (objects(fixed_zone("Office", by), event(start, uid=by))[0] for by in ("+0800", "-0300"))
    (undefined,) = objects(event(start))
    again = read_calendar(as_one_file([east, west, undefined])).objects.values()
    expected = ["07-01 01:00", "07-01 09:00", "07-01 12:00"]
    assert starts(east, west, undefined, zone=UTC) == starts(*again, zone=UTC) == expected


def test_floating_times_and_unknown_zones_are_the_viewers():
    reading = read_calendar(
        ics(event("DTSTART:20270701T090000"), event("DTSTART;TZID=Mars:20270702T090000", uid="b")).encode()
    )
    for zone in (UTC, SHANGHAI):
        assert starts(*reading.objects.values(), zone=zone) == ["07-01 09:00", "07-02 09:00"]
    assert len(reading.guesses) == 1 and "Mars" in reading.guesses[0]


@pytest.mark.parametrize(
    ("lines", "hours"),
    [
        ([NINE], 0),
        (["DTSTART;VALUE=DATE:20270701"], 24),
        (["DTSTART;VALUE=DATE:20270701", "DTEND;VALUE=DATE:20270701"], 24),
        ([NINE, "DURATION:P2D"], 47),
        ([NINE, "DURATION:PT48H"], 48),
        ([NINE, "DTEND;TZID=Asia/Shanghai:20270326T180000"], 2),
        ([NINE, "DTEND:20270326T100000"], 1),
    ],
)
def test_length(lines, hours):
    (one,) = seen(*objects(event(*lines)))
    assert one.end.timestamp() - one.start.timestamp() == hours * 3600


@pytest.mark.parametrize(
    ("lines", "busy", "important"),
    [
        ([NINE, "DURATION:PT1H", "PRIORITY:5"], True, False),
        ([NINE, "DURATION:PT1H", "PRIORITY:4", "TRANSP:TRANSPARENT"], False, True),
        ([NINE, "DURATION:PT1H", "X-MICROSOFT-CDO-BUSYSTATUS:FREE", "X-MICROSOFT-CDO-IMPORTANCE:2"], False, True),
        ([NINE, "PRIORITY:0"], False, False),
        (["DTSTART;VALUE=DATE:20270701"], False, False),
        (["DTSTART;VALUE=DATE:20270701", "TRANSP:OPAQUE"], True, False),
        (["DTSTART;VALUE=DATE:20270701", "X-MICROSOFT-CDO-BUSYSTATUS:OOF"], True, False),
    ],
)
def test_busy_and_important(lines, busy, important):
    (one,) = seen(*objects(event(*lines)))
    assert (one.busy, one.important) == (busy, important)


def test_the_owner_is_no_participant_and_does_not_see_what_they_declined():
    people = ['ORGANIZER;CN="Li, Na":mailto:Na@x.org', "ATTENDEE;PARTSTAT=DECLINED:MAILTO: bo@x.org"]
    (text,) = objects(event(NINE, *people, "ATTENDEE:mailto:me@x.org", "ATTENDEE;CN=Sam:invalid:nomail"))
    (one,) = seen(text, addresses=["me@x.org"])
    assert one.participants == (Person("bo@x.org", "bo@x.org"), Person("Sam"), Person("Li, Na", "na@x.org"))
    assert seen(text, addresses=["bo@x.org"]) == []


def test_alarms_are_read_however_they_are_given():
    triggers = ["TRIGGER:-PT15M", "TRIGGER;RELATED=END:-PT5M", "TRIGGER;VALUE=DATE-TIME:20270326T060000Z", "TRIGGER:?"]
    alarms = [f"BEGIN:VALARM\r\nACTION:DISPLAY\r\n{trigger}\r\nEND:VALARM" for trigger in triggers]
    (one,) = seen(*objects(event(NINE, "DURATION:PT1H", *alarms)))
    assert one.alarms == tuple(timedelta(minutes=minutes) for minutes in (-55, 15, 120))


def zipped(**files):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in files.items():
            archive.writestr(f"{name}.ics", text)
    return data.getvalue()


CHINESE = ics(event(NINE, title=r"产品\, 评审"))
SPELLINGS = {
    "BOM": CHINESE.encode("utf-8-sig"),
    "UTF-16": CHINESE.encode("utf-16"),
    "UTF-16 with no BOM": CHINESE.encode("utf-16-be"),
    "LF": CHINESE.replace("\r\n", "\n").encode(),
    "CR": CHINESE.replace("\r\n", "\r").encode(),
    "lower case": CHINESE.lower().encode(),
    "a fold inside a character": CHINESE.encode().replace("品".encode(), b"\xe5\r\n \x93\x81"),
    "two calendars": (ics() + CHINESE).encode(),
    "twice over": CHINESE.encode("utf-8-sig") * 2,
    "zip": zipped(home=ics(), work=CHINESE),
}


@pytest.mark.parametrize("spelling", SPELLINGS)
def test_a_file_is_read_however_it_was_saved(spelling):
    reading = read_calendar(SPELLINGS[spelling])
    (one,) = seen(*reading.objects.values())
    assert (one.title, f"{one.start:%H:%M%z}", reading.problems) == ("产品, 评审", "09:00+0100", [])


@pytest.mark.parametrize(
    ("title", "encoding", "named"),
    [("季度产品评审会议", "GB18030", None), ("Café à Zürich", "CP1252", None), ("Встреча", "CP1251", "windows-1251")],
)
def test_another_encoding_is_found_or_named_and_is_reported(title, encoding, named):
    reading = read_calendar(ics(event(NINE, title=title)).encode(encoding), named)
    assert seen(*reading.objects.values())[0].title == title and reading.encodings == [encoding]


def test_an_event_that_is_not_in_the_named_encoding_is_left_out():
    assert "--encoding" in read_calendar(CHINESE.encode("gbk"), "utf-8").problems[0].reason


def test_broken_events_are_named_and_the_rest_load():
    reading = read_calendar(
        ics(
            event("DTSTART:20270230T090000", uid="1", title="No such day"),
            event(uid="2", title="No start"),
            event(NINE, "DTEND:20200101T000000Z", uid="3", title="Backwards"),
            event(NINE, uid="4", title="Unended").removesuffix("\r\nEND:VEVENT"),
            event(NINE, uid="good"),
            event(NINE, uid="good", title="Twin"),
            "BEGIN:VTODO\r\nSUMMARY:Milk\r\nEND:VTODO",
        ).encode()
    )
    expected = [("No such day", 3), ("No start", 8), ("Backwards", 12), ("Unended", 18), ("Twin", 27)]
    assert [(problem.name, problem.line) for problem in reading.problems] == expected
    assert (list(reading.objects), reading.skipped) == (["good"], {"VTODO": 1})


def test_events_with_no_uid_get_the_same_one_each_time():
    def uids(stamp):
        return list(read_calendar(ics(*[event(NINE, f"DTSTAMP:{stamp}", uid=None)] * 2).encode()).objects)

    assert uids("20270101T000000Z") == uids("20270202T000000Z") and len(uids("")) == 2


@pytest.mark.parametrize(
    ("names", "addresses"),
    [(["Me@x.org", "Work"], ["me@x.org"]), (["me@x.org", "bo@x.org"], []), (["abc@group.calendar.google.com"], [])],
)
def test_the_owners_address_is_learned_only_where_it_is_plain(names, addresses):
    assert read_calendar("".join(ics(f"X-WR-CALNAME:{name}") for name in names).encode()).addresses == addresses


@pytest.mark.parametrize(
    "data",
    [b"", b"Subject,Start\nTalk,9", b"\xff\xfe\x00", b"PK\x03\x04 cut", zipped(a="hi")],
    ids=["empty", "a table", "not text", "a cut zip", "a zip of other files"],  # a zip's bytes hold the time
)
def test_what_is_no_calendar_is_refused(data):
    with pytest.raises(SetupError):
        read_calendar(data)


def test_too_large_a_file_is_refused_zipped_or_not():
    large = CHINESE + " " * MOST_BYTES
    for data in (large.encode(), zipped(large=large)):
        with pytest.raises(SetupError, match="larger than 50 MB"):
            read_calendar(data)


def test_whatever_is_read_from_a_damaged_file_can_be_stored_shown_and_exported():
    dice, files = random.Random(1), [ics(*parts).encode() for parts, _ in CALENDARS.values()]
    junk = [b"", b":", b";", b'"', b"\n", b"\xff", b"0", b"9999", b"0001", b"-", b"/", b",", b"P", b"="]
    for _ in range(600):
        data = dice.choice(files)
        for _ in range(dice.randint(1, 3)):
            cut, piece = dice.randrange(len(data)), dice.choice(junk)
            data = data[:cut] + piece + data[cut + dice.choice([0, len(piece), 4]) :]
        with suppress(SetupError):
            texts = read_calendar(data).objects.values()
            assert all(columns(text)["uid"] for text in texts)
            assert seen(*read_calendar(as_one_file(texts)).objects.values()) == seen(*texts), data


@pytest.mark.parametrize(("encoding", "title"), [("big5", "與客戶討論年度預算"), ("gb18030", "与客户讨论年度预算")])
def test_a_few_chinese_titles_among_much_ascii_are_read(encoding, title):
    reading = read_calendar(ics(*(event(NINE, uid=f"u{at}", title=title) for at in range(5))).encode(encoding))
    assert reading.encodings == [encoding.upper()] and [title in one for one in reading.objects.values()] == [True] * 5

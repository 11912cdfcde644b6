import pytest

from steward.kernel.errors import ParameterError
from steward.skills.calendar.scheduling.work_time import days_in, hours_in
from steward.skills.memory.zones import zone_called


@pytest.mark.parametrize(
    ("said", "hours", "days"),
    [
        ("9-5", "09:00 17:00", None),
        ("6 to 2", "06:00 14:00", None),
        ("2 to 10pm", "14:00 22:00", None),
        ("8 to 8", "08:00 20:00", None),
        ("noon until 8 p.m.", "12:00 20:00", None),
        ("half past eight to five thirty", "08:30 17:30", None),
        ("22:00–06:00", "22:00 06:00", None),
        ("0900-1700", "09:00 17:00", None),
        ("8:30am-4:30pm on weekdays", "08:30 16:30", "01234"),
        ("10 to 7 every day", "10:00 19:00", None),
        ("mon-thu 7-3", "07:00 15:00", "0123"),
        ("Sunday through Thursday", None, "01236"),
        ("Mondays, Wednesdays and Fridays", None, "024"),
        ("every day", None, "0123456"),
        ("朝九晚五", "09:00 17:00", None),
        ("早上八点十五到晚上十二点", "08:15 00:00", None),
        ("周二到周六九点半到六点半", "09:30 18:30", "12345"),
        ("周一到五十点到七点", "10:00 19:00", "01234"),
        ("周一至周五一点到九点", "13:00 21:00", "01234"),
        ("每周一三五", None, "024"),
        ("星期天、礼拜二和周末", None, "156"),
    ],
)
def test_working_time_is_read_as_people_write_it(said, hours, days):
    assert hours_in(None, [said]) == (hours and hours.split())
    assert days_in(None, [said]) == (days and [int(day) for day in days])


@pytest.mark.parametrize("said", ["from 9", "9 to 12 and 1 to 5", "9 to 31", "9:75 to 5", "9am to 9am", "whenever"])
def test_hours_without_one_start_and_one_end_are_refused(said):
    with pytest.raises(ParameterError):
        hours_in(None, [said])


@pytest.mark.parametrize(
    ("said", "zone"),
    [
        ("europe/berlin", "Europe/Berlin"),
        ("São Paulo", "America/Sao_Paulo"),
        ("Pacific Standard Time", "America/Los_Angeles"),
        ("Japan", "Asia/Tokyo"),
        ("UTC", "UTC"),
        ("UTC-5", "Etc/GMT+5"),
        ("东八区", "Etc/GMT-8"),
        ("北京时间", "Asia/Shanghai"),
        ("温哥华", "America/Vancouver"),
        ("法国", "Europe/Paris"),
        ("UTC+19", None),
        ("Australia", None),
        ("time", None),
    ],
)
def test_a_zone_is_found_by_name_city_country_or_offset(said, zone):
    assert zone_called(said) == zone

from datetime import UTC, datetime

import pytest

from quizgen.course.local_times import END_OF_DAY, read_time, shown_time, zone_named
from quizgen.course.standing import deadline_under
from quizgen.errors import QuizgenError
from quizgen.store.assignments import Terms

# In 2027 London's clocks go forward at 01:00 on 28 March, and back at 02:00 on 31 October.
LONDON = zone_named("europe/london")


@pytest.mark.parametrize(
    ("text", "in_utc"),
    [
        ("2027-03-27 9:00", "2027-03-27 09:00"),
        ("2027-03-28T09:00", "2027-03-28 08:00"),
        ("2027-10-31 01:30+01:00", "2027-10-31 00:30"),
        ("2027-10-31 01:30Z", "2027-10-31 01:30"),
        ("2027-07-01", "2027-07-01 22:59:59"),
    ],
)
def test_a_local_time_is_the_moment_that_the_clocks_show_it(text, in_utc):
    assert read_time(text, LONDON, END_OF_DAY) == datetime.fromisoformat(f"{in_utc}Z")


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("2027-03-28 01:30", "clocks go forward"),
        ("2027-10-31 01:30", r'"2027-10-31 01:30\+01:00" or "2027-10-31 01:30\+00:00"'),
        ("01/03/2027", "year, month and day"),
        ("2027-02-30", "cannot be read"),
        ("2027-03-01 9:00 pm", "24-hour"),
    ],
)
def test_a_time_with_no_single_meaning_is_refused(text, said):
    with pytest.raises(QuizgenError, match=said):
        read_time(text, LONDON)


def test_an_hours_limit_is_an_hour_across_a_clock_change():
    start = datetime(2027, 10, 31, 0, 30, tzinfo=UTC)
    end = deadline_under(Terms(start, minutes=60), start)
    assert [shown_time(one, LONDON) for one in (start, end)] == [
        "Sun 31 Oct 2027, 01:30 BST",
        "Sun 31 Oct 2027, 01:30 GMT",
    ]


@pytest.mark.parametrize(
    ("name", "said"),
    [("Toronto", "America/Toronto"), ("EST", "region and city"), ("../x", "not a time zone")],
)
def test_a_zone_is_named_by_its_city(name, said):
    with pytest.raises(QuizgenError, match=said):
        zone_named(name)

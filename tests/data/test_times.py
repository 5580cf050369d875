"""Dates in any spelling, and the clock on the wall where each check-in happened."""

from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rmgcn import InputError
from rmgcn.data.dates import read_stamps

NEW_YORK, TOKYO = "40.73,-74.0", "35.68,139.76"


def table(*times, column="time", at=NEW_YORK):
    rows = "".join(f"{n},p,{at},{time}\n" for n, time in enumerate(times))
    return f"user,place,lat,lon,{column}\n{rows}"


def clocks(checkins):
    return checkins.local_time.astype(str).tolist()


@pytest.mark.parametrize(
    "spelling",
    [
        "2024-01-31 18:30",
        "2024-01-31T18:30:00.000",
        "2024/1/31 18:30",
        "31/01/2024 18:30:00",
        "31.01.24 18:30",
        "31.1.2024 18.30",
        "31-01-2024 18:30",
        "1/31/24 6:30 PM",
        "1/31/2024 6:30:00\u202fp.m.",
        "31 Jan 2024 18:30",
        "31-Jan-24 18:30",
        '"January 31, 2024 at 6:30pm"',
        "Wed Jan 31 18:30:00 EST 2024",
        "18:30 31/01/2024",
        "2024年1月31日 18:30",
        "20240131183000",
        "20240131T233000Z",
        "45322.7708333333",
        "2024-01-31T23:30:00Z",
        "2024-01-31 23:30:00 UTC",
        "2024-01-31 23:30:00+00",
        "2024-01-31T18:30:00-05:00",
        "2024-02-01T05:00:00+0530",
        '"Wed, 31 Jan 2024 23:30:00 GMT"',
        "Wed Jan 31 23:30:00 +0000 2024",
        "Wed Jan 31 2024 18:30:00 GMT-0500 (Eastern Standard Time)",
        "1706743800",
        "1706743800000",
        "1706743800000000000",
    ],
)
def test_spellings_of_one_moment(spelling, read):
    assert clocks(read(table(spelling))) == ["2024-01-31 18:30:00"]


@settings(max_examples=40, deadline=None, derandomize=True)
@given(
    st.lists(st.datetimes(datetime(1970, 1, 1), datetime(2060, 1, 1)), max_size=5),
    st.sampled_from(["%d/%m/%Y %H:%M:%S.%f", "%m/%d/%y %I:%M:%S.%f %p", "%d %B %Y, %H:%M:%S.%f"]),
)
def test_reading_undoes_strftime(moments, spelling):
    moments = [datetime(2024, 1, 31, 0, 5), *moments]
    cells = pd.Series([moment.strftime(spelling) for moment in moments])
    assert read_stamps(cells, cells.index.to_series(), None).time.tolist() == moments


@pytest.mark.parametrize(
    "nonsense",
    ["", "soon", "2024-02-30 10:00", "2024-01-31 25:00", "31/31/2024", "18:30", "Jan 2024", "7"],
)
def test_an_unreadable_time_costs_only_its_row(nonsense, read, report):
    assert len(read(table("2024-01-31 18:30", nonsense, "2024-02-01 09:00"))) == 2
    assert "unreadable (write it as 2024-01-31 18:30)\n    line 3:" in str(report)


def test_ambiguous_dates_are_asked_about(read):
    content = table("01/01/2024 10:00", "03/04/2024 10:00")
    cause = r"03/04/2024 \(line 3\) could be 3 April 2024 or 4 March 2024.*--dates day-first"
    with pytest.raises(InputError, match=cause):
        read(content)
    assert clocks(read(content, dates="day-first"))[1] == "2024-04-03 10:00:00"
    assert clocks(read(content, dates="month-first"))[1] == "2024-03-04 10:00:00"


def test_a_two_digit_year_may_come_first(read):
    with pytest.raises(InputError, match="--dates year-first"):
        read(table("24-01-31 10:00"))
    assert clocks(read(table("24-01-31 10:00"), dates="year-first")) == ["2024-01-31 10:00:00"]


def test_one_date_settles_the_order_for_all(read):
    assert clocks(read(table("03/04/2024 10:00", "13/04/2024 10:00")))[0] == "2024-04-03 10:00:00"
    assert clocks(read(table("03/04/2024 10:00", "04/13/2024 10:00")))[0] == "2024-03-04 10:00:00"


def test_mixed_orders_stop_the_run_but_one_slip_does_not(read):
    with pytest.raises(InputError, match="mix two orders"):
        read(table("13/04/2024 10:00", "04/13/2024 10:00"))
    assert len(read(table(*["13/04/2024 10:00"] * 200, "04/13/2024 10:00"))) == 200


def test_utc_follows_daylight_saving_at_each_place(read):
    zones = {NEW_YORK: "America/New_York", TOKYO: "Asia/Tokyo", "-16.8,-179.99": "Pacific/Fiji"}
    moments = [datetime(2024, 3, 10, hour, 30, tzinfo=UTC) for hour in (6, 7)]
    visits = [(at, moment) for moment in moments for at in zones]
    rows = "".join(f'u,"{at}",{at},{moment:%Y-%m-%dT%H:%MZ}\n' for at, moment in visits)
    expected = [
        moment.astimezone(ZoneInfo(zones[at])).replace(tzinfo=None) for at, moment in visits
    ]
    assert [moment.hour for moment in expected[::3]] == [1, 3]
    assert read(f"user,place,lat,lon,time\n{rows}").local_time.tolist() == expected


@pytest.mark.parametrize("offset", ["-210", "-3.5", "-12600", "-03:30", "-0330", "UTC-3:30"])
def test_the_files_own_offset_comes_first(offset, read):
    content = table(f"2024-07-01 12:00,{offset}", "2024-07-01 12:00,", column="utc_time,utc_offset")
    assert clocks(read(content)) == ["2024-07-01 08:30:00", "2024-07-01 08:00:00"]


def test_times_without_a_zone_are_local_unless_something_says_otherwise(read):
    noon = "2024-07-01 12:00"
    assert clocks(read(table(noon))) == ["2024-07-01 12:00:00"]
    assert clocks(read(table(noon, column="Time (UTC)"))) == ["2024-07-01 08:00:00"]
    assert clocks(read(table(noon), timezone="Europe/Paris")) == ["2024-07-01 06:00:00"]
    assert clocks(read(table(f"{noon},-240", column="local_time,utc_offset"))) == [f"{noon}:00"]
    with pytest.raises(InputError, match="--timezone UTC or --timezone local"):
        read(table(f"{noon},-240", column="time,utc_offset"))
    with pytest.raises(InputError, match="not a time zone"):
        read(table(noon), timezone="Mars/Olympus")


def test_parquet_with_a_zone(read):
    time = pd.Timestamp("2024-07-01 21:00", tz="Asia/Tokyo")
    frame = pd.DataFrame({"user": [1], "place": 2, "lat": 40.73, "lon": -74.0, "time": time})
    assert clocks(read(frame.to_parquet())) == ["2024-07-01 08:00:00"]


@pytest.mark.parametrize("clock", ["18:00", "6:00 PM", "6pm", "18", "1899-12-30 18:00:00"])
def test_date_and_time_in_two_columns(clock, read):
    checkins = read(table(f"31/01/2024,{clock}", "31/01/2024,", column="Date,Time"))
    assert clocks(checkins)[0] == "2024-01-31 18:00:00"
    assert checkins.time_known.tolist() == [True, False]


@pytest.mark.parametrize(
    "day",
    [
        "2024-01-31",
        "31 Jan 2024",
        "20240131",
        "45322",
        "2024-01-31 00:00",
        "2024-01-31T00:00:00Z",
        "1706659200",
        "2024-01-31T05:00:00Z",
    ],
)
def test_dates_alone_are_never_taken_for_midnight(day, read, report):
    checkins = read(table(day, day))
    assert clocks(checkins) == ["2024-01-31"] * 2
    assert checkins.time_known.tolist() == [False, False]
    assert "no time part" in str(report)


def test_an_hour_column_completes_only_a_date_without_a_time(read):
    content = table("2024-01-31 18:30,18", "2024-01-31T00:00:00.000,7", column="date,hour")
    assert clocks(read(content)) == ["2024-01-31 18:30:00", "2024-01-31 07:00:00"]


def test_midnight_is_a_time_unless_it_is_far_too_common(read):
    assert "time_known" not in read(table("2024-01-31 00:00", "2024-01-31 09:00"))
    checkins = read(table(*["2024-01-31 00:00", "2024-01-31 09:00"] * 20))
    assert checkins.time_known.tolist() == [False, True] * 20

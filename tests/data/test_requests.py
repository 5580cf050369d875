import pytest

from rmgcn import InputError
from rmgcn.data.requests import read_requests

TOP = "user_id,latitude,longitude,hour\n"


def test_requests_as_a_spreadsheet_saves_them(write):
    content = (
        "My requests\r\n\r\nHour;Lon;Lat;User\r\n19:30;-73,99;40,73;007\r\n;;;\r\n0;0;0;Zoë\r\n"
    )
    assert read_requests(write(content.encode("cp1252"))).to_dict("list") == {
        "user_id": ["007", "Zoë"],
        "latitude": [40.73, 0],
        "longitude": [-73.99, 0],
        "hour": [19, 0],
        "line": [4, 6],
    }


@pytest.mark.parametrize(
    ("row", "message"),
    [
        (",40,-74,9", "no user"),
        ("a,139,35,9", "the latitude '139'"),
        ("a,40,{west},9", "the longitude '{west}'"),
        ("a,40,-74,24", "the hour '24'"),
        ("a,40,-74", "the hour ''"),
        ("a,40,5,-74,9", "more cells"),
    ],
)
def test_the_first_bad_row_is_named(row, message, write):
    with pytest.raises(InputError) as error:
        read_requests(write(f"{TOP}a,40,-74,9\n{row}\n,,,1\n"))
    assert f"visits.csv, line 3: {message}" in str(error.value)


def test_a_missing_column_is_named(write):
    with pytest.raises(InputError, match="recognised as hour"):
        read_requests(write("user_id,latitude,longitude\na,40,-74\n"))


def test_no_requests(write):
    assert read_requests(write(TOP)).empty

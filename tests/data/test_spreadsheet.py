import csv
import io

import pandas as pd

from rmgcn.spreadsheet import to_csv


def test_formulas_stay_text_and_numbers_stay_numbers():
    names = ["=1+1", "+A1", "-2+3", "@SUM(A1)", " =1", "\t1", "Bar", "-7", "a\r=1", None]
    table = pd.DataFrame({"=name": names, "longitude": -73.9})
    rows = list(csv.reader(io.StringIO(to_csv(table), newline="")))
    assert [name for name, _ in rows] == [
        *("'=name", "'=1+1", "'+A1", "'-2+3", "'@SUM(A1)", "' =1", "'\t1"),
        *("Bar", "-7", "a\n=1", ""),
    ]
    assert {longitude for _, longitude in rows[1:]} == {"-73.9"}


def test_an_empty_table_keeps_its_header():
    assert to_csv(pd.DataFrame(columns=["rank", "name"])) == "rank,name\n"

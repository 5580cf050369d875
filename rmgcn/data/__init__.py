"""From the files that people have to one table of check-ins."""

import hashlib
from pathlib import Path

import pandas as pd


def read_checkins(path: str | Path) -> pd.DataFrame:
    text = dict.fromkeys(["user_id", "poi_id", "category", "name"], "str")
    checkins = pd.read_csv(path, dtype=text, keep_default_na=False, parse_dates=["local_time"])
    checkins = checkins.drop_duplicates(["user_id", "poi_id", "local_time"], ignore_index=True)
    sha256 = hashlib.sha256(Path(path).read_bytes()).hexdigest()
    checkins.attrs["source"] = {"name": Path(path).name, "sha256": sha256}
    return checkins

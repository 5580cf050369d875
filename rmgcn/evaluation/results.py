"""The figures of an evaluation, and the small JSON file that holds them."""

import json
import re
import secrets
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from rmgcn import paths
from rmgcn.errors import InputError
from rmgcn.evaluation import names
from rmgcn.evaluation.metrics import Estimate, ratio_of_sums
from rmgcn.recommender import Recommender

FORMAT = "rmgcn-results"
VERSION = 1

# What each table's methods are paired with, and what its `value` column holds.
_REFERENCES = {
    names.COMPARISON: names.PEER_IN_HINDSIGHT,
    names.TUNED_ABLATIONS: names.WHOLE,
    names.PAPER_ABLATIONS: names.WHOLE,
    names.COLD_START: names.PEER,
}
SWEPT = {names.THRESHOLDS: "threshold_km", names.DIMENSIONS: "dimension", names.COLD_START: "likes"}


@dataclass(frozen=True)
class Row:
    """One method under one protocol."""

    table: str
    method: str
    protocol: str
    figures: dict[str, Estimate]  # "Recall@10" and the like.
    coverage: float  # The share of places that are in some top 10.
    median_km: float  # From the request to the places in its top 10.
    training_seconds: float  # Of processor time.
    settings: dict[str, float]
    # Each person's hits in the top 10, without ids, so that separate runs can still be paired.
    hits: list[int]
    value: float | None = None  # Of the setting that a sweep varies.


@dataclass(frozen=True)
class Paired:
    """One method's Recall@10 against another's, on the same requests."""

    difference: Estimate
    ratio: Estimate

    @property
    def sign(self) -> int:
        """1 or -1 when the interval excludes no difference, and otherwise 0."""
        return int(self.difference.low > 0) - int(self.difference.high < 0)


@dataclass(frozen=True)
class Results:
    label: str
    source: dict[str, Any]  # The file's name and SHA-256.
    fingerprint: str  # Of the check-ins as read, which tells two cuts of one file apart.
    seed: int
    min_checkins: int
    counts: dict[str, int]  # people, people_left_out, places, training_checkins, test_visits
    skipped: dict[str, dict[str, int]]  # By protocol: test visits not scored, by reason.
    people: dict[str, dict[str, list[int]]]  # By protocol: each person's requests and answers.
    studies: dict[str, list[Row]] = field(default_factory=dict)

    def rows(self, table: str, protocol: str | None = None) -> list[Row]:
        every = (row for study in names.STUDIES for row in self.studies.get(study, ()))
        return [row for row in every if row.table == table and protocol in (None, row.protocol)]

    def find(self, table: str, method: str, protocol: str) -> Row | None:
        return next((row for row in self.rows(table, protocol) if row.method == method), None)

    def requests(self, protocol: str) -> int:
        return sum(self.people[protocol]["requests"])

    @property
    def protocols(self) -> list[str]:
        """Those of the two protocols that these check-ins gave requests for."""
        return [name for name in (names.NEXT_PLACE, names.LATER_PLACES) if name in self.people]

    def paired(self, row: Row, other: Row) -> Paired:
        people = self.people[row.protocol]
        requests = np.array(people["requests"])
        ours, theirs = (requests / people["answers"] * some.hits for some in (row, other))
        return Paired(ratio_of_sums(ours - theirs, requests), ratio_of_sums(ours, theirs))

    def against_reference(self, row: Row) -> Paired | None:
        """Against popular × distance or, for an ablation, the whole model."""
        reference = self.find(row.table, _REFERENCES.get(row.table, ""), row.protocol)
        return self.paired(row, reference) if reference else None

    def table(self, name: str = names.COMPARISON) -> pd.DataFrame:
        """Every figure of one table, with a row for each method and protocol."""
        return pd.DataFrame([self._record(row) for row in self.rows(name)])

    def all_tables(self) -> pd.DataFrame:
        tables = {name: self.table(name) for name in names.TABLES if self.rows(name)}
        return pd.concat(tables, names=["table"]).reset_index("table").reset_index(drop=True)

    def _record(self, row: Row) -> dict[str, Any]:
        record: dict[str, Any] = {"protocol": row.protocol, "method": row.method}
        if row.table in SWEPT:
            record[SWEPT[row.table]] = row.value
        estimates = dict(row.figures)
        if paired := self.against_reference(row):
            estimates |= {"difference": paired.difference, "ratio": paired.ratio}
        for name, estimate in estimates.items():
            record |= zip((name, f"{name} low", f"{name} high"), estimate, strict=True)
        return record | {
            "coverage": row.coverage,
            "median_km": row.median_km,
            "training_seconds": row.training_seconds,
            "settings": ", ".join(f"{name} {value:g}" for name, value in row.settings.items()),
        }

    def added_to(self, path: Path) -> "Results":
        """These results with the other studies of the file at `path`, if there is one."""
        if not path.exists():
            return self
        try:
            saved = Results.load(path)
        except InputError as reason:
            raise InputError(f"{reason} It was left as it is: choose another file.") from None
        if any(
            getattr(saved, name) != getattr(self, name)
            for name in ("fingerprint", "seed", "min_checkins", "people")
        ):
            raise InputError(
                f"{path} holds results for other check-ins, another seed or another minimum of "
                "check-ins. It was left as it is: choose another file."
            )
        return replace(self, studies=saved.studies | self.studies)

    def save(self, path: str | Path) -> "Results":
        """Add these studies to the file, whole or not at all, and return all that it now holds."""
        path = Path(path)
        merged = self.added_to(path)
        contents = {"format": FORMAT, "version": VERSION, **asdict(merged)}
        path.parent.mkdir(parents=True, exist_ok=True)
        draft = path.with_name(f".{path.name}.{secrets.token_hex(4)}")
        try:
            draft.write_text(json.dumps(contents, separators=(",", ":")) + "\n", "utf-8")
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
        return merged

    @classmethod
    def load(cls, path: str | Path) -> "Results":
        try:
            contents = json.loads(Path(path).read_bytes())
            if (contents.pop("format"), contents.pop("version")) != (FORMAT, VERSION):
                raise ValueError
            studies = {
                study: [_read_row(row, contents["people"]) for row in rows]
                for study, rows in contents.pop("studies").items()
            }
            return cls(**contents, studies=studies)
        except (ValueError, KeyError, TypeError, AttributeError):
            raise InputError(f"{path} is not a result file that this release can read.") from None


def _read_row(saved: dict[str, Any], people: dict[str, Any]) -> Row:
    if len(saved["hits"]) not in (0, len(people[saved["protocol"]]["requests"])):
        raise ValueError
    figures = {name: Estimate(*saved["figures"][name]) for name in names.FIGURES}
    return replace(Row(**saved), figures=figures)


def fingerprint(checkins: pd.DataFrame) -> str:
    """A name for these check-ins that ignores their order."""
    identity = checkins[["user_id", "poi_id"]].astype(str)
    identity["seconds"] = checkins.local_time.to_numpy("datetime64[s]").astype(np.int64)
    return f"{pd.util.hash_pandas_object(identity, index=False).to_numpy().sum():016x}"


def checkins_of(model: Recommender) -> pd.DataFrame:
    """All the check-ins that a model was made from, the held-out ones too."""
    checkins = pd.concat([model.checkins, model.held_out], ignore_index=True)
    checkins.attrs["source"] = model.source
    return checkins


def own_folder() -> Path:
    """Where the user's own result files go, and where the Results page looks for them."""
    return paths.home() / "results"


def own_file(
    name: str, checkins: pd.DataFrame, min_checkins: int = names.MIN_CHECKINS, seed: int = 0
) -> Path:
    """The user's result file for these check-ins. One made under another name is added to."""
    ending = f"-{fingerprint(checkins)[:8]}-{min_checkins}-{seed}.json"
    slug = re.sub(r"\W+", "-", name.lower()).strip("-")[:40] or "city"
    return next(own_folder().glob(f"[!.]*{ending}"), own_folder() / f"{slug}{ending}")

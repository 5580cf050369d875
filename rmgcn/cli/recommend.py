"""`rmgcn recommend`"""

import json
from pathlib import Path
from typing import TYPE_CHECKING

import click

from rmgcn.cli.terminal import notice, printable, progress_bar
from rmgcn.data.options import parse_point
from rmgcn.model.settings import PRESETS

if TYPE_CHECKING:
    import pandas as pd


@click.command("recommend")
@click.option("--model", metavar="DIR", type=Path, help="A model folder.  [default: New York]")
@click.option("--preset", type=click.Choice(list(PRESETS)), help="Which bundled model to use.")
@click.option("--user", metavar="ID", help="Who is asking.")
@click.option("--at", metavar="LAT,LON", type=parse_point, help="Where they are.")
@click.option("--hour", metavar="H", type=click.IntRange(0, 23), help="The local hour.")
@click.option("--threshold", metavar="KM", type=float, help="[default: the model's own]")
@click.option("-k", metavar="N", type=click.IntRange(1), default=10, help="The list's length.")
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
@click.option(
    "--requests",
    metavar="FILE",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="Answer a table of user_id, latitude, longitude and hour, as CSV.",
)
def command(
    model: Path | None,
    preset: str | None,
    user: str | None,
    at: tuple[float, float] | None,
    hour: int | None,
    threshold: float | None,
    k: int,
    as_json: bool,
    requests: Path | None,
) -> None:
    """List the best places for a person, a location and an hour."""
    given = [value is not None for value in (user, at, hour)]
    if requests and (any(given) or as_json):
        raise click.UsageError("--requests takes the place of --user, --at, --hour and --json.")
    if not requests and not all(given):
        raise click.UsageError("Give --user, --at and --hour, or --requests FILE.")
    if model and preset:
        raise click.UsageError("--preset chooses a bundled model, so it cannot go with --model.")

    from rmgcn.recommender import Recommender

    city = Recommender.load(model, preset or "tuned")
    if requests:
        from rmgcn.data.requests import read_requests

        with progress_bar() as progress:
            lists = city.recommend_many(read_requests(requests), threshold, k, progress)
        click.echo(_csv(lists), nl=False)
        return
    assert at is not None and hour is not None
    table = city.recommend(user, at=at, hour=hour, threshold_km=threshold, k=k)
    if as_json:
        click.echo(_json(table, list(city.parts)))
    elif table.empty:
        notice("There is nothing to recommend: this person has been to every place.")
    else:
        click.echo(_text(table, list(city.parts)))


def _json(table: "pd.DataFrame", parts: list[str]) -> str:
    # Programs may rely on the paper's three parts, even where a file had no times.
    always = dict.fromkeys(("taste", "time", "distance"), 0.0)
    places, values = table.drop(columns=parts).to_dict("records"), table[parts].to_dict("records")
    rows = [place | {"parts": always | part} for place, part in zip(places, values, strict=True)]
    return json.dumps(rows, indent=2)


def _text(table: "pd.DataFrame", parts: list[str]) -> str:
    names = table.name.mask(table.name == "", table.category + " " + table.poi_id)
    names = names.map(lambda name: printable(" ".join(name.split())))
    numbers = table[["rank", "distance_km", "probability", *parts]].to_string(
        index=False,
        float_format="{:+.2f}".format,
        formatters={"distance_km": "{:.2f}".format, "probability": "{:.2%}".format},
    )
    lines = zip(numbers.splitlines(), ["place", *names], strict=True)
    return "\n".join(f"{line}  {name}" for line, name in lines)


def _csv(lists: "pd.DataFrame") -> bytes:
    import pyarrow as pa
    from pyarrow import csv

    from rmgcn.spreadsheet import as_text

    # Programs join on the ids, so a harmless one such as Yelp's "-x9_k" must come back unchanged.
    unusual = ~lists.poi_id.str.fullmatch(r"[\w.-]+")
    lists.loc[unusual, "poi_id"] = as_text(lists.poi_id[unusual].map(printable))
    printed = pa.BufferOutputStream()
    csv.write_csv(pa.table(lists), printed, csv.WriteOptions(quoting_header="none"))
    return printed.getvalue().to_pybytes()

"""Run the benchmarks and print each figure beside its peer, as a Markdown table."""

import tempfile
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import click

from benchmarks import browser, classroom, commands, scoring, training_step
from benchmarks.report import HEADER, Figure, markdown_rows
from rmgcn import InputError, Recommender, read_checkins
from rmgcn.data.download import download
from rmgcn.data.split import in_time_order
from rmgcn.data.synthetic import make_city
from rmgcn.model.city import City
from rmgcn.paths import BUNDLED_CITY

GROUPS = ("training", "requests", "commands", "browser", "classroom")
BUNDLED, NEW_YORK, TEN_TIMES = "bundled", "New York", "10×"
# As many people, places and check-ins as ten New Yorks.
TEN_TIMES_SIZE = {"users": 10_830, "places": 500_000, "visits_per_user": 210}


@click.command()
@click.option(
    "--new-york",
    type=click.Path(exists=True, path_type=Path),
    help="The full New York check-ins.  [default: as `rmgcn download new-york` fetches them]",
)
@click.option("--only", multiple=True, type=click.Choice(GROUPS), help="Repeatable.")
@click.option("--minutes", default=10.0, show_default=True, help="How long the class stays.")
def main(new_york: Path | None, only: tuple[str, ...], minutes: float) -> None:
    """Time the product on the bundled city, New York and an invented city ten times that size."""
    try:
        new_york = new_york or download("new-york")
    except InputError as problem:
        raise click.ClickException(f"{problem}\nThen give the file as --new-york.") from None
    click.echo(HEADER)
    with tempfile.TemporaryDirectory() as scratch:
        for figures in _measure(new_york, Path(scratch), only or GROUPS, minutes):
            click.echo(markdown_rows(figures))


def _measure(
    new_york: Path, scratch: Path, groups: tuple[str, ...], minutes: float
) -> Iterator[list[Figure]]:
    files = {NEW_YORK: new_york, TEN_TIMES: scratch / "ten-times.csv"}
    models = {BUNDLED: BUNDLED_CITY} | {name: scratch / file.stem for name, file in files.items()}
    if {"training", "requests", "browser", "classroom"} & set(groups):
        make_city(**TEN_TIMES_SIZE).to_csv(files[TEN_TIMES], index=False)  # type: ignore[arg-type]
        yield from _training(files, models, with_peers="training" in groups)
    if "requests" in groups:
        yield scoring.run(f"{BUNDLED}, `paper`", Recommender.load(preset="paper"))
        for name, folder in models.items():
            yield scoring.run(name, Recommender.load(folder))
            yield commands.many_requests(name, folder, rounds=1 if name == TEN_TIMES else 3)
    if "commands" in groups:
        yield commands.others()
    if "browser" in groups:
        yield browser.run()
        for name in files:
            yield _named(browser.run(models[name], clicks=15), name)
    if "classroom" in groups:
        yield classroom.run(seconds=60 * minutes)
        for name in files:
            yield _named(classroom.run(models[name], seconds=60 * minutes, classes=(60,)), name)


def _training(
    files: dict[str, Path], models: dict[str, Path], with_peers: bool
) -> Iterator[list[Figure]]:
    """Also leaves the models that the other groups use."""
    if with_peers:
        yield training_step.run(BUNDLED, Recommender.load().city.visits, rounds=15)
    for name, file in files.items():
        peer_step = None
        if with_peers:
            visits = City.of(in_time_order(read_checkins(file))).visits
            steps = training_step.run(name, visits, rounds=15 if name == NEW_YORK else 2)
            peer_step = steps[-1].peer
            yield steps + commands.reading(name, file)
        yield commands.training(name, file, models[name], peer_step)


def _named(figures: list[Figure], city: str) -> list[Figure]:
    return [replace(figure, what=f"{figure.what}, {city}") for figure in figures]


if __name__ == "__main__":
    main()

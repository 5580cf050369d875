"""`rmgcn evaluate`: measure the models and their baselines on a city's check-ins."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from rmgcn import paths
from rmgcn.cli.reading import read, reading_options
from rmgcn.cli.terminal import notice, printable, progress_bar
from rmgcn.evaluation import names
from rmgcn.storage.manifest import MANIFEST, presets_in

if TYPE_CHECKING:
    import pandas as pd

_STUDY_LIST = "\n".join(f"  {name:<17}{what}" for name, what in names.STUDIES.items())


@click.command(epilog=f"\b\nStudies:\n{_STUDY_LIST}")
@click.argument("file", required=False, type=click.Path(exists=True, path_type=Path))
@click.option(
    "--study",
    "studies",
    metavar="NAME",
    multiple=True,
    type=click.Choice([*names.STUDIES, "all"]),
    default=names.DEFAULT_STUDIES,
    show_default=True,
    help="One of the studies below, or all. Repeatable.",
)
@click.option(
    "--out",
    type=click.Path(dir_okay=False, path_type=Path),
    help="The result file to add to.  [default: one that the Results page finds]",
)
@click.option("--label", metavar="TEXT", help="The city's name on the Results page.")
@click.option("--seed", type=click.IntRange(0), default=0, show_default=True)
@click.option(
    "--min-checkins",
    type=click.IntRange(2),
    default=names.MIN_CHECKINS,
    show_default=True,
    help="Leave out people with fewer check-ins.",
)
@click.option("--csv", is_flag=True, help="Print every figure and interval as CSV.")
@reading_options
def command(
    file: Path | None,
    studies: tuple[str, ...],
    out: Path | None,
    label: str | None,
    seed: int,
    min_checkins: int,
    csv: bool,
    **reading: Any,
) -> None:
    """Measure the models and their baselines.

    FILE holds check-ins, or is a model folder; without it, the bundled city is used. Each person's
    first 80% of check-ins trains, and the rest tests. Each study is saved as soon as it ends.
    """
    from rmgcn.evaluation import report
    from rmgcn.evaluation.results import own_file, own_folder
    from rmgcn.evaluation.run import evaluate
    from rmgcn.spreadsheet import to_csv

    checkins, name = _checkins(file, reading)
    out = out or own_file(name, checkins, min_checkins, seed)
    with progress_bar() as progress:
        results = evaluate(
            checkins,
            studies,
            seed=seed,
            min_checkins=min_checkins,
            label=label or (None if out.exists() else name),
            out=out,
            progress=progress,
        )
    if csv:
        click.echo(to_csv(results.all_tables()), nl=False)
    else:
        click.echo(printable(report.as_text(results)))
    notice(f"Saved to {out}.")
    if out.resolve().parent == own_folder().resolve():
        notice("Run `rmgcn app` and open Results for the charts.")


def _checkins(file: Path | None, reading: dict[str, Any]) -> tuple["pd.DataFrame", str]:
    """The check-ins of a file or of a saved model, and a name for their city."""
    from rmgcn.evaluation.results import checkins_of
    from rmgcn.recommender import Recommender

    path = file or paths.BUNDLED_CITY
    name = path.resolve().name if file else "Bundled city"
    # A city may hold a model for each preset, and they share their check-ins.
    if not ((path / MANIFEST).is_file() or presets_in(path)):
        return read(path, **reading), reading["city"] or name.partition(".")[0]
    if any(reading.values()):
        raise click.UsageError("The reading options apply to a file of check-ins, not to a model.")
    return checkins_of(Recommender.load(path)), name

"""`rmgcn download`."""

import click

from rmgcn.cli.terminal import notice, progress_bar
from rmgcn.data.download import CITIES, CREDIT, download


@click.command("download")
@click.argument("city", type=click.Choice(list(CITIES), case_sensitive=False))
def command(city: str) -> None:
    """Fetch a city's Foursquare check-ins, and print where they are.

    The archive (26 MB) is checked and kept, so this needs the internet only once.
    """
    with progress_bar() as progress:
        path = download(city, progress)
    notice(CREDIT)
    notice(f'Next: rmgcn train "{path}" --out {city}')
    click.echo(path)

"""`rmgcn download`, against a local server, and the options of the commands that read a file."""

import hashlib
import socket
import threading
import zipfile
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler
from pathlib import Path

import click
import pytest
from click.testing import CliRunner

from rmgcn.cli import main
from rmgcn.cli.reading import read, reading_options
from rmgcn.data import download


@pytest.fixture
def site(tmp_path, monkeypatch):
    """The address of a server with the archive and a damaged copy. Nothing else can be asked."""
    with zipfile.ZipFile(tmp_path / "good.zip", "w") as archive:
        for city, name in download.CITIES.items():
            archive.writestr(f"dataset_tsmc2014/{name}", f"rows of {city}")
    content = (tmp_path / "good.zip").read_bytes()
    (tmp_path / "damaged.zip").write_bytes(content[:-1])
    monkeypatch.setattr(download, "SHA256", hashlib.sha256(content).hexdigest())
    monkeypatch.setattr(download, "ADDRESSES", ())
    monkeypatch.delenv(download.ADDRESS_VARIABLE, raising=False)
    monkeypatch.setenv("RMGCN_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with HTTPServer(
        ("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=tmp_path)
    ) as host:
        threading.Thread(target=host.serve_forever, args=(0.01,)).start()
        yield f"http://127.0.0.1:{host.server_port}"
        host.shutdown()


@pytest.fixture
def offline():
    """An address on a port that is ours, and refuses connections."""
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        yield f"http://127.0.0.1:{closed.getsockname()[1]}/good.zip"


def test_the_mirror_is_tried_and_the_archive_is_kept(site, offline, monkeypatch):
    monkeypatch.setattr(download, "ADDRESSES", (offline, f"{site}/damaged.zip", f"{site}/good.zip"))
    result = CliRunner().invoke(main, ["download", "tokyo"])
    assert Path(result.stdout.strip()).read_text() == "rows of tokyo"
    assert "Dingqi Yang" in result.stderr

    monkeypatch.setattr(download, "ADDRESSES", (offline,))
    assert download.download("new-york").read_text() == "rows of new-york"


def test_a_copy_of_ones_own_with_progress(site, monkeypatch):
    monkeypatch.setenv(download.ADDRESS_VARIABLE, f"{site}/good.zip")
    steps = []
    assert download.download("tokyo", steps.append).read_text() == "rows of tokyo"
    assert steps[-1].stage.startswith("Downloading")


def test_failure_says_why_and_how_to_go_on(site, offline, monkeypatch, tmp_path):
    monkeypatch.setattr(download, "ADDRESSES", (offline, f"{site}/damaged.zip", f"{site}/gone.zip"))
    result = CliRunner().invoke(main, ["download", "tokyo"])
    assert (result.exit_code, result.stdout) == (1, "")
    for words in ("no connection", "wrong checksum", "answered 404", "2014.zip --city tokyo"):
        assert words in result.stderr
    assert not list((tmp_path / "home" / "downloads").iterdir())


@click.command()
@click.argument("file")
@reading_options
def show(file, **options):
    click.echo(read(file, **options).to_csv(index=False, header=False, lineterminator="\n"))


def test_reading_options_and_the_report(write):
    path = write(
        "Guest;place;lat;lon;time\n"
        "a;p;-33,87;151,21;03/04/2024 01:00\n"
        "b;q;40,73;-74;03/04/2024 01:00\n"
        "\x1b[2J;r;;;\n"
    )
    options = (
        "--column user_id=Guest --near -33.9,151.2 --radius 9 --dates day-first --timezone UTC"
    )
    result = CliRunner().invoke(show, [str(path), *options.split()], color=True)
    assert result.stdout.strip() == "a,p,-33.87,151.21,2024-04-03 12:00:00"
    for words in ("Read 3 rows", "user_id = Guest", "1 left out: outside", "Kept 1 check-in by 1"):
        assert words in result.stderr
    assert "\x1b[2J" not in result.stderr


@pytest.mark.parametrize(
    ("option", "message"),
    [("--near=Austin", "a latitude and a longitude"), ("--column=Guest", "FIELD=COLUMN")],
)
def test_malformed_options(option, message):
    result = CliRunner().invoke(show, ["visits.csv", option])
    assert result.exit_code == 2
    assert message in result.stderr

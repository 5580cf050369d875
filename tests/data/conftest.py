import pytest

from rmgcn.data import read_checkins
from rmgcn.data.report import Report


@pytest.fixture
def write(tmp_path):
    """`write(content, name)` saves text or bytes exactly as given, and returns the path."""

    def save(content, name="visits.csv"):
        path = tmp_path / name
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return save


@pytest.fixture
def report():
    return Report()


@pytest.fixture
def read(write, report):
    """Reads text or bytes as a file, and fills in the `report` fixture."""

    def read_content(content, **options):
        vars(report).update(vars(Report()))
        return read_checkins(write(content), report=report, **options)

    return read_content

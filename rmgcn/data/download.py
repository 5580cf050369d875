"""Fetching Foursquare's check-ins for New York and Tokyo."""

import os
import shutil
import zipfile
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import urlsplit

from rmgcn.errors import InputError
from rmgcn.paths import home
from rmgcn.progress import Listener, Progress, ignore

CITIES = {"new-york": "dataset_TSMC2014_NYC.txt", "tokyo": "dataset_TSMC2014_TKY.txt"}
CREDIT = (
    "Foursquare check-ins collected by Dingqi Yang, Daqing Zhang, Vincent W. Zheng and Zhiyong Yu. "
    "They ask that you cite “Modeling User Activity Preference by Leveraging User Spatial Temporal "
    "Characteristics in LBSNs”, IEEE Trans. SMC: Systems 45(1), 2015."
)
ARCHIVE = "dataset_tsmc2014.zip"
SHA256 = "cbe3fdab373d24b09b5fc53509c8958c77ff72b6c1a68589ce337d4f9a80235b"
ADDRESSES = (
    f"http://www-public.imtbs-tsp.eu/~zhang_da/pub/{ARCHIVE}",
    f"https://huggingface.co/datasets/Davidham3/FourSquare_NYC_TKY/resolve/main/{ARCHIVE}",
)
ADDRESS_VARIABLE = "RMGCN_DOWNLOAD_URL"  # A copy of the archive to use instead of those.
_TIMEOUT_SECONDS = 15


class DownloadFailed(InputError):
    def __init__(self, failures: list[str], city: str) -> None:
        self.cause = "\n  ".join([f"Could not download {ARCHIVE}:", *failures])
        super().__init__(
            f"{self.cause}\nFetch it in a browser or on another machine, and pass it as it is:\n"
            f"  rmgcn train {ARCHIVE} --city {city} --out {city}"
        )


class _Bar:
    """The part of tqdm's interface that pooch drives."""

    def __init__(self, progress: Listener) -> None:
        self.total, self._done, self._progress = 0, 0, progress

    def update(self, size: int) -> None:
        self._done += size
        stage = f"Downloading {ARCHIVE} (kB)"
        total = self.total // 1000
        self._progress(Progress(stage, min(self._done // 1000, total), total or None))

    def reset(self) -> None:
        self._done = 0

    def close(self) -> None:
        pass


def download(city: str, progress: Listener = ignore) -> Path:
    """The city's file, fetched and checked the first time and then kept."""
    folder = home() / "downloads"
    path = folder / CITIES[city]
    if not path.exists():
        archive = _fetch(city, folder, progress)
        # Unpacked aside and renamed, so that an interruption leaves no half of a file to reuse.
        with zipfile.ZipFile(archive) as packed, TemporaryDirectory(dir=folder) as scratch:
            shutil.move(packed.extract(f"{archive.stem}/{path.name}", scratch), path)
    return path


def _fetch(city: str, folder: Path, progress: Listener) -> Path:
    import pooch
    import requests

    pooch.get_logger().setLevel("WARNING")
    own_copy, failures = os.environ.get(ADDRESS_VARIABLE), []
    for address in [own_copy] if own_copy else ADDRESSES:
        progress(Progress(f"Connecting to {urlsplit(address).netloc}", 0, None))
        downloader = pooch.HTTPDownloader(_Bar(progress), 2**17, timeout=_TIMEOUT_SECONDS)
        try:
            return Path(pooch.retrieve(address, SHA256, ARCHIVE, folder, downloader=downloader))
        except requests.HTTPError as refusal:
            failures.append(f"{address}: the server answered {str(refusal).partition(' for ')[0]}")
        except requests.RequestException:
            failures.append(f"{address}: no connection")
        except ValueError:
            failures.append(f"{address}: what arrived has the wrong checksum")
    raise DownloadFailed(failures, city)

"""A whole class on one server: how long each click waits, and what the server holds."""

import asyncio
import random
import tempfile
import time
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import urlencode

import numpy as np
import psutil
from tqdm import tqdm
from websockets.exceptions import WebSocketException

from benchmarks.client import PageError, student
from benchmarks.harness import Server, serve_app
from benchmarks.report import Figure
from rmgcn.recommender import Recommender

PAUSE_SECONDS = 5
_GIVE_UP_SECONDS = 60


@dataclass
class Lesson:
    openings: list[float] = field(default_factory=list)
    clicks: list[float] = field(default_factory=list)
    megabytes: list[float] = field(default_factory=list)  # Once a second.
    errors: list[str] = field(default_factory=list)


def run(
    model: Path | None = None, seconds: float = 600, classes: tuple[int, ...] = (60, 150)
) -> list[Figure]:
    """Serve `model`, or the bundled city. The first class stays for `seconds`, the rest a fifth."""
    city = Recommender.load(model)
    figures = []
    for size in classes:
        required = size == classes[0]
        length = seconds if required else max(seconds / 5, 4 * PAUSE_SECONDS)
        # Served as --share serves a room, but on loopback.
        with (
            tempfile.TemporaryDirectory() as home,
            serve_app("--behind-proxy", "/", home=Path(home), model=model) as app,
        ):
            lesson = asyncio.run(_teach(app, city, size, length))
        for error in set(lesson.errors):
            tqdm.write(error)
        figures += _figures(lesson, f"{size} clients for {length:.0f} s", required)
    return figures


def _figures(lesson: Lesson, name: str, required: bool) -> list[Figure]:
    def figure(what: str, value: float, unit: str, target: float | None = None) -> Figure:
        limit, aim = (target, None) if required else (None, target)
        return Figure(f"{name}: {what}", float(value), unit, limit=limit, aim=aim)

    median, slow = np.percentile(lesson.clicks or [np.inf], [50, 95])
    # The first fifth is left out, as caches fill then.
    _, early, _, _, late = (part.mean() for part in np.array_split(np.array(lesson.megabytes), 5))
    return [
        figure("median click", median, "s"),
        figure("95th percentile click", slow, "s", 0.5),
        figure("errors", len(lesson.errors), "", 0),
        figure(f"slowest opening, all arriving in {PAUSE_SECONDS} s", max(lesson.openings), "s"),
        figure("peak server memory", max(lesson.megabytes), "MB", 1000),
        figure("memory gained from the second fifth to the last", late - early, "MB", early / 20),
    ]


async def _teach(server: Server, city: Recommender, size: int, seconds: float) -> Lesson:
    async with student(server.port) as teacher:
        await teacher.open()
    lesson, end = Lesson(), time.perf_counter() + seconds
    async with asyncio.TaskGroup() as room:
        for seat in range(size):
            room.create_task(_attend(server, city, random.Random(seat), end, lesson))
        process = psutil.Process(server.process.pid)
        for _ in tqdm(range(round(seconds)), f"{size} clients", leave=False, unit="s"):
            lesson.megabytes.append(process.memory_info().rss / 1e6)
            await asyncio.sleep(1)
    return lesson


async def _attend(
    server: Server, city: Recommender, dice: random.Random, end: float, lesson: Lesson
) -> None:
    """Arrive, fetch the map's files, and click every five seconds.

    Each wait counts from when the click was due, so a slow server cannot thin out its own load.
    """
    await asyncio.sleep(dice.uniform(0, PAUSE_SECONDS))
    arrived = time.perf_counter()
    try:
        async with asyncio.timeout(end - arrived + _GIVE_UP_SECONDS), student(server.port) as me:
            await me.open()
            await me.fetch_files()
            lesson.openings.append(time.perf_counter() - arrived)
            due = time.perf_counter() + dice.uniform(0, PAUSE_SECONDS)
            while due < end:
                query = _random_view(city, dice)
                await asyncio.sleep(due - time.perf_counter())
                await me.click(query)
                lesson.clicks.append(time.perf_counter() - due)
                due += PAUSE_SECONDS
    except (PageError, WebSocketException, OSError) as error:
        lesson.errors.append(repr(error))


def _random_view(city: Recommender, dice: random.Random) -> str:
    """Anyone, near any place, at any hour, so that no cache holds the answer."""
    place = city.places.iloc[dice.randrange(len(city.places))]
    view = {
        "user": city.users[dice.randrange(len(city.users))],
        "lat": place.latitude + dice.gauss(0, 0.001),
        "lon": place.longitude + dice.gauss(0, 0.001),
        "hour": dice.randrange(24),
    }
    if dice.random() < 1 / 3:
        view["place"] = place.poi_id  # Asks for an explanation too.
    return urlencode(view)

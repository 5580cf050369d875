"""The answer to one request from the browser: all that a page draws for a view."""

from dataclasses import asdict, replace
from typing import Any

from rmgcn.errors import InputError
from rmgcn.model.geography import THRESHOLD_STOPS_KM
from rmgcn.ranking.scores import Scores
from rmgcn.spreadsheet import to_csv
from rmgcn.ui.map import lists
from rmgcn.ui.map.examples import EXAMPLES
from rmgcn.ui.map.explanation import explain
from rmgcn.ui.map.guide import NEW_VISITOR, Guide
from rmgcn.ui.map.locate import locate
from rmgcn.ui.map.url import read_view
from rmgcn.ui.map.view import View
from rmgcn.ui.theme import PART_STYLES

_FAR_KM = 10
_COMMON_KINDS = 10


def scene(
    guide: Guide, query: str, comparing: bool = False, search: str = "", csv: bool = False
) -> dict[str, Any]:
    """`search` moves the pin to typed text; `csv` adds the list as a file's contents."""
    view, notices = read_view(query, guide, comparing)
    answer: dict[str, Any] = {"notices": notices}
    if search:
        try:
            found = locate(search, guide)
        except InputError as problem:
            notices.append(str(problem))
            answer["lost"] = True
        else:
            view = replace(view, lat=found.lat, lon=found.lon, visit=None, reveal=False)
            notices.extend(filter(None, [found.notice]))

    views = view.sides()
    all_scores = [lists.score(guide, each) for each in views]
    scores = all_scores[0]
    stops = lists.slider_stops(guide, views)
    if csv:
        answer["csv"] = to_csv(scores.top_table(view.k, view.km))
    if (nearest_km := scores.km.min()) > _FAR_KM:
        answer["far"] = f"The nearest place is {nearest_km:,.0f} km from here."
    return answer | {
        "view": view.params(),
        "stops": stops,
        "sides": [lists.side(guide, *pair, stops) for pair in zip(views, all_scores, strict=True)],
        "likes": guide.places(guide.main.city.rows_of(view.like)),
        "explanation": explain(guide, view, scores, stops) if view.place else None,
        "replay": _replay(guide, view, scores) if view.visit else None,
    }


def _replay(guide: Guide, view: View, scores: Scores) -> dict[str, Any]:
    assert view.user is not None and view.visit is not None
    replay = guide.replay(view.preset, view.user)
    answer: dict[str, Any] = {"count": len(replay.visits), "skipped": replay.why_skipped()}
    if (visit := guide.visit(view)) is None:
        nothing = "This person has no held-out visit that can be scored. Pick someone else."
        if guide.main.held_out.empty:
            nothing = "This city was trained on every check-in. Train it with some held out."
        return answer | {"nothing": nothing}
    origin = "the pin" if visit.origin is None else guide.names[visit.origin]
    answer |= {"number": view.visit, "when": f"{visit.time:%A at %H:%M}", "origin": origin}
    if view.reveal:
        answer["outcome"] = {
            "went": guide.place(visit.row, km=float(scores.km[visit.row])),
            "ranks": visit.ranks,
            "tally": replay.hits(view.k, up_to=view.visit),
            "seen": view.visit,
        }
    return answer


def setup(guide: Guide) -> dict[str, Any]:
    """What the controls offer in this city."""
    return {
        "parts": {part: {"label": s.label, "term": s.term} for part, s in PART_STYLES.items()},
        "presets": guide.presets,
        "hasTime": "time" in guide.main.parts,
        "sliderKm": [THRESHOLD_STOPS_KM[0], THRESHOLD_STOPS_KM[-1]],
        "commonKinds": guide.kinds[:_COMMON_KINDS],
        "newVisitor": NEW_VISITOR,
        "home": [guide.opening.lon, guide.opening.lat],
        "examples": [
            {"name": name, **asdict(example)}
            for name, example in EXAMPLES.items()
            if name in guide.examples
        ],
    }

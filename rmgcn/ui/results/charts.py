"""The page's charts as plain Vega-Lite, which costs a fifth of Altair on each rerun."""

from typing import Any

from rmgcn.evaluation import names, report
from rmgcn.evaluation.metrics import Estimate
from rmgcn.evaluation.results import Results, Row
from rmgcn.model.geography import PAPER_THRESHOLD_KM
from rmgcn.ui.theme import ACCENT, INK, MUTED

Spec = dict[str, Any]

# Vermilion is the one colour of the parts' palette that no part of the score uses.
_FAMILIES = {names.TUNED: ACCENT, names.PAPER: "#d55e00", "baselines": "#9aa1af"}
_STANDINGS = {"worse": "#d55e00", "unclear": "#9aa1af", "better": ACCENT}
_ROW_PIXELS = 27
_FRAME_PIXELS = 130  # The legend and the axis.
_TEXT = {"labelFontSize": 13, "titleFontSize": 13, "labelColor": INK, "titleColor": MUTED}
_CONFIG = {
    "axis": _TEXT | {"labelFlush": False},
    "axisY": {"labelFlush": False, "labelLimit": 230, "labelOverlap": False},
    "legend": _TEXT | {"orient": "top", "title": None, "symbolOpacity": 1, "offset": 0},
}
_TOOLTIP = [{"field": "name", "title": "Method"}, {"field": "figure", "title": "95% interval"}]
_NAMES = {"field": "name", "type": "nominal", "sort": None, "title": None}


def bars(results: Results, table: str, protocol: str, figure: str) -> Spec:
    """A bar for each method, with its interval."""
    rows = report.ordered(results, table, protocol, figure)
    points = [_point(row, row.figures[figure], ".3f") for row in rows]
    layers: list[Spec] = [
        {
            "mark": {"type": "bar", "size": 17, "cornerRadiusEnd": 2, "opacity": 0.8},
            "encoding": {
                "x": _number("value", figure, scale={"nice": False}, axis={"tickCount": 4}),
                "color": _colour("family", _FAMILIES, points),
            },
        },
        {"mark": {"type": "rule", "color": INK}, "encoding": _interval("x")},
        _labels("high"),
    ]
    return _chart(points, layers, {"y": _NAMES}, len(points) * _ROW_PIXELS + _FRAME_PIXELS)


def changes(results: Results, table: str, protocol: str) -> Spec:
    """What each ablation does to Recall@10, with its paired interval."""
    points = []
    for row in results.rows(table, protocol):
        if row.method != names.WHOLE and (paired := results.against_reference(row)):
            standing = list(_STANDINGS)[paired.sign + 1]
            points.append(_point(row, paired.difference, "+.3f") | {"standing": standing})
    colour = {"color": _colour("standing", _STANDINGS, points)}
    x = _number("value", f"Change in {names.HEADLINE}", axis={"format": ".3~f", "tickCount": 4})
    layers: list[Spec] = [
        {"mark": {"type": "rule", "color": MUTED}, "encoding": {"x": {"datum": 0}, "y": None}},
        {"mark": {"type": "rule", "strokeWidth": 2}, "encoding": _interval("x") | colour},
        {"mark": {"type": "circle", "size": 110, "opacity": 1}, "encoding": {"x": x} | colour},
    ]
    return _chart(points, layers, {"y": _NAMES}, len(points) * _ROW_PIXELS + _FRAME_PIXELS)


def sweep(results: Results, table: str, protocol: str, figure: str) -> Spec:
    """A line for each preset along the threshold or the dimension, in its interval's band."""
    rows = results.rows(table, protocol)
    points = [_point(row, row.figures[figure], ".3f") | {"x": row.value} for row in rows]
    colour = {"color": _colour("family", _FAMILIES, points)}
    y = _number("value", figure, axis={"tickCount": 5})
    layers: list[Spec] = [
        {"mark": {"type": "area", "opacity": 0.15}, "encoding": _interval("y") | colour},
        {"mark": {"type": "line", "point": {"size": 50}}, "encoding": {"y": y} | colour},
    ]
    if table == names.THRESHOLDS:
        ticks = {"values": [0.01, 0.05, 0.2, 1, 5, 20, 50], "format": "~f"}
        x = _number("x", "Threshold (km)", scale={"type": "log", "nice": False}, axis=ticks)
        mark = {"data": {"values": [{"x": PAPER_THRESHOLD_KM}]}, "encoding": {"tooltip": None}}
        note = {"type": "text", "text": "the paper's 20 km", "align": "right", "dx": -5, "y": 8}
        layers.append(mark | {"mark": {"type": "rule", "strokeDash": [4, 3], "color": MUTED}})
        layers.append(mark | {"mark": note | {"color": MUTED, "fontSize": 13}})
    else:
        x = _number("x", "Dimension", axis={"values": [row.value for row in rows]})
    return _chart(points, layers, {"x": x}, 460)


def _point(row: Row, estimate: Estimate, style: str) -> dict[str, Any]:
    family = row.method.partition(",")[0]
    return estimate._asdict() | {
        "name": report.label(row),
        "family": family if family in _FAMILIES else "baselines",
        "short": format(estimate.value, style),
        "figure": report.with_interval(estimate, style),
    }


def _chart(points: list[Spec], layers: list[Spec], shared: Spec, height: int) -> Spec:
    return {
        "data": {"values": points},
        "encoding": shared | {"tooltip": _TOOLTIP},
        "layer": layers,
        "height": height,
        "padding": {"right": 10},
        "config": _CONFIG,
    }


def _number(field: str, title: str, **more: Any) -> Spec:
    return {"field": field, "type": "quantitative", "title": title, **more}


def _interval(axis: str) -> Spec:
    return {axis: {"field": "low", "type": "quantitative"}, f"{axis}2": {"field": "high"}}


def _colour(field: str, colours: dict[str, str], points: list[Spec]) -> Spec:
    used = [name for name in colours if any(point[field] == name for point in points)]
    scale = {"domain": used, "range": [colours[name] for name in used]}
    return {"field": field, "type": "nominal", "scale": scale}


def _labels(after: str) -> Spec:
    return {
        "mark": {"type": "text", "align": "left", "dx": 5, "fontSize": 13, "color": INK},
        "encoding": {"x": {"field": after, "type": "quantitative"}, "text": {"field": "short"}},
    }

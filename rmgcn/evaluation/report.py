"""Results as sentences and short tables, for the terminal and the Results page alike."""

import math
from collections.abc import Iterable, Iterator

import pandas as pd

from rmgcn.evaluation import claims, names
from rmgcn.evaluation.metrics import Estimate
from rmgcn.evaluation.results import SWEPT, Results, Row

TITLES = {
    names.COMPARISON: "Methods",
    names.THRESHOLDS: "Threshold sweep",
    names.DIMENSIONS: "Dimension sweep",
    names.TUNED_ABLATIONS: "Ablations of tuned",
    names.PAPER_ABLATIONS: "Ablations of paper",
    names.COLD_START: "New visitors",
}
_VARIANTS = {names.NO_BURSTS: "Ratio, no bursts", names.JITTERED: "Ratio, moved 50 m"}


def describe_data(results: Results) -> str:
    counts = results.counts
    text = (
        f"{counts['people']:,} people, {counts['places']:,} places, "
        f"{counts['training_checkins']:,} check-ins to train on and {counts['test_visits']:,} "
        "to test on."
    )
    if left_out := counts["people_left_out"]:
        text += f" Left out: {left_out:,} with fewer than {results.min_checkins} check-ins."
    return text


def describe_protocol(results: Results, protocol: str) -> str:
    skipped = results.skipped[protocol]
    reasons = ", ".join(f"{reason} ({count:,})" for reason, count in skipped.items())
    requests = results.requests(protocol) if protocol in results.people else 0
    text = f"{requests:,} requests. {sum(skipped.values()):,} test visits could not be scored"
    return f"{text}: {reasons}." if reasons else f"{text}."


def label(row: Row) -> str:
    """A row's name within its table."""
    if row.table == names.COLD_START and row.value is not None:
        return f"{row.method}, {row.value:g} like{'' if row.value == 1 else 's'}"
    return row.method if row.value is None else f"{row.method}, {SWEPT[row.table]} {row.value:g}"


def ordered(results: Results, table: str, protocol: str, figure: str) -> list[Row]:
    """A table's rows; methods that compete go best first."""
    rows = results.rows(table, protocol)
    if table == names.COMPARISON:
        rows.sort(key=lambda row: -row.figures[figure].value)
    return rows


def summary(
    results: Results, table: str, protocol: str, figure: str = names.HEADLINE
) -> pd.DataFrame:
    """One figure with its interval, the pairing with the table's reference, and the costs."""
    records = []
    for row in ordered(results, table, protocol, figure):
        record = {"Method": label(row), figure: with_interval(row.figures[figure], ".3f")}
        if paired := results.against_reference(row):
            if table in (names.TUNED_ABLATIONS, names.PAPER_ABLATIONS):
                record[f"Change in {names.HEADLINE}"] = with_interval(paired.difference, "+.3f")
            else:
                record["Ratio"] = with_interval(paired.ratio, ".2f")
        for variant, heading in _VARIANTS.items() if protocol == names.NEXT_PLACE else ():
            harder = results.find(table, row.method, variant)
            if harder and (paired := results.against_reference(harder)):
                record[heading] = with_interval(paired.ratio, ".2f")
        record["Coverage"] = f"{row.coverage:.1%}"
        record["Median km"] = f"{row.median_km:.2f}"
        record["Training s"] = f"{row.training_seconds:.1f}"
        records.append(record)
    return pd.DataFrame(records)


def with_interval(estimate: Estimate, style: str) -> str:
    if not math.isfinite(estimate.value):
        return "–"
    if estimate.low == estimate.high:  # As for the reference against itself.
        return format(estimate.value, style)
    value, low, high = (format(x, style) if math.isfinite(x) else "?" for x in estimate)
    return f"{value} ({low} to {high})"


def as_text(results: Results) -> str:
    """Every table that has been measured, then the verdicts."""
    return "\n\n".join(_paragraphs(results))


def _paragraphs(results: Results) -> Iterator[str]:
    yield (
        f"{results.label}: {describe_data(results)}\nBrackets hold 95% intervals. Ratios are of "
        f"{names.HEADLINE}, to popular × distance: in hindsight, where that row exists."
    )
    for protocol in results.skipped:
        yield f"== {protocol.upper()} ==\n{describe_protocol(results, protocol)}"
        for table, title in TITLES.items():
            if not (rows := ordered(results, table, protocol, names.HEADLINE)):
                continue
            if table == names.THRESHOLDS:
                sweep = results.table(table).query("protocol == @protocol")
                recall = sweep.pivot(index="method", columns="threshold_km", values=names.HEADLINE)
                yield f"{title} ({names.HEADLINE})\n{_numbers(recall.rename_axis(None))}"
                continue
            short = summary(results, table, protocol).set_index("Method").rename_axis(None)
            yield f"{title}\n{short.to_string()}"
            if table == names.COMPARISON:
                yield _numbers(_every_figure(rows))
    for title, some in ("The paper's claims", claims.PAPER_CLAIMS), ("Tuned", claims.TUNED_CLAIMS):
        lines = [f"{v.outcome:>17}  {v.claim}" for v in claims.verdicts(results, some)]
        yield "\n".join([f"== {title.upper()} ==", *lines])
    yield claims.NO_ORIGINAL_FIGURES


def _every_figure(rows: Iterable[Row]) -> pd.DataFrame:
    values = {
        row.method: {tuple(name.split("@")): row.figures[name].value for name in names.FIGURES}
        for row in rows
    }
    return pd.DataFrame.from_dict(values, orient="index")


def _numbers(table: pd.DataFrame) -> str:
    return table.to_string(float_format="{:.3f}".format)

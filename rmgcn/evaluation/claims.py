"""Verdicts on the paper's claims and on our own, worked out from a city's results."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import groupby

from rmgcn.evaluation import names
from rmgcn.evaluation.names import COMPARISON, PAPER_ABLATIONS, TUNED_ABLATIONS
from rmgcn.evaluation.results import Results, Row

HOLDS = "Holds"
PARTLY = "Partly holds"
UNCLEAR = "Too close to call"
FAILS = "Does not hold"
NOT_MEASURED = "Not measured"

NO_ORIGINAL_FIGURES = (
    "The paper's own figures and formulas were not available to compare, only its prose. These "
    "verdicts are about our reconstruction of its model, on these check-ins."
)
_STANDING = {1: "ahead of", 0: "too close to call against", -1: "behind"}


@dataclass(frozen=True)
class Finding:
    protocol: str
    support: int  # 1 for the claim, -1 against it, 0 neither.
    text: str


@dataclass(frozen=True)
class Verdict:
    claim: str
    outcome: str
    evidence: list[str]  # A sentence for each protocol.


Test = Callable[[Results], Iterable[Finding]]


def _pairing(results: Results, row: Row, other: Row, name: str, lead_in: str = "") -> Finding:
    paired = results.paired(row, other)
    ours, theirs = (some.figures[names.HEADLINE].value for some in (row, other))
    text = f"{lead_in}{_STANDING[paired.sign]} {name} ({ours:.3f} against {theirs:.3f})"
    return Finding(row.protocol, paired.sign, text)


def _beats(
    method: str,
    rivals: Iterable[str],
    table: str = COMPARISON,
    protocols: Iterable[str] = (names.NEXT_PLACE, names.LATER_PLACES),
    rivals_table: str | None = None,
) -> Test:
    rivals_table = rivals_table or table
    wording = "{}" if rivals_table == COMPARISON else "the same model with {}"

    def test(results: Results) -> Iterator[Finding]:
        for protocol in protocols:
            row = results.find(table, method, protocol)
            others = {rival: results.find(rivals_table, rival, protocol) for rival in rivals}
            # TAD-FPMC alone may be absent, since it needs categories.
            if row and all(other or rival == names.TAD_FPMC for rival, other in others.items()):
                for other in filter(None, others.values()):
                    yield _pairing(results, row, other, wording.format(other.method))

    return test


def _twenty_km_suits(results: Results) -> Iterator[Finding]:
    for protocol in results.protocols:
        row = results.find(COMPARISON, names.PAPER_AS_PUBLISHED, protocol)
        if row and (best := results.find(COMPARISON, names.PAPER_BEST, protocol)):
            km = best.settings["threshold_km"]
            if km >= 10:
                yield Finding(protocol, 1, f"validation chooses {km:g} km")
            else:
                rival = f"the {km:g} km that validation chooses"
                yield _pairing(results, row, best, rival, lead_in="20 km is ")


def _dimension_peaks(results: Results) -> Iterator[Finding]:
    for protocol in results.protocols:
        if rows := results.rows(names.DIMENSIONS, protocol):
            smallest, *middle, largest = rows
            peak = max(middle, key=lambda row: row.figures[names.HEADLINE].value)
            for end in smallest, largest:
                yield _pairing(results, peak, end, f"{end.value:g}", f"{peak.value:g} is ")


def _newcomers(likes: Iterable[int], rival_likes: int | None, rival: str) -> Test:
    """The peer is the row that has no number of likes."""

    def test(results: Results) -> Iterator[Finding]:
        rows = {row.value: row for row in results.rows(names.COLD_START)}
        for count in likes if rows else ():
            yield _pairing(results, rows[count], rows[rival_likes], rival, f"with {count} liked, ")

    return test


_NEXT = [names.NEXT_PLACE]

PAPER_CLAIMS: dict[str, Test] = {
    "At 20 km, RMGCN beats GE, PRME-G and TAD-FPMC.": _beats(
        names.PAPER_AS_PUBLISHED, names.PAPERS_BASELINES
    ),
    "With a threshold chosen for the city, it beats all three.": _beats(
        names.PAPER_BEST, names.PAPERS_BASELINES
    ),
    "Weighting edges by check-ins improves on plain LightGCN.": _beats(
        names.WHOLE, [names.NO_EDGE_WEIGHTS], PAPER_ABLATIONS
    ),
    "Graph convolution improves on vectors alone.": _beats(
        names.WHOLE, [names.NO_CONVOLUTION], PAPER_ABLATIONS
    ),
    "The time graph helps.": _beats(names.WHOLE, [names.NO_TIME], PAPER_ABLATIONS),
    "Distance helps, at a threshold chosen for the city.": _beats(
        names.PAPER_BEST, [names.NO_DISTANCE], rivals_table=PAPER_ABLATIONS
    ),
    "The best threshold is tens of kilometres.": _twenty_km_suits,
    "Accuracy rises with the vectors' dimension, then falls.": _dimension_peaks,
}

TUNED_CLAIMS: dict[str, Test] = {
    "It predicts the next place better than popular × distance.": _beats(
        names.TUNED,
        [names.PEER_IN_HINDSIGHT],
        protocols=[names.NEXT_PLACE, names.NO_BURSTS, names.JITTERED],
    ),
    "It predicts the next place better than the other learned models.": _beats(
        names.TUNED, [names.PAPER_BEST, names.LIGHTGCN, *names.PAPERS_BASELINES], protocols=_NEXT
    ),
    "With a threshold chosen for the job, it is better at later places too.": _beats(
        names.TUNED_BEST,
        [names.PEER_IN_HINDSIGHT, names.PAPER_BEST, names.LIGHTGCN],
        protocols=[names.LATER_PLACES],
    ),
    "Its graph convolution earns its place.": _beats(
        names.WHOLE, [names.NO_CONVOLUTION], TUNED_ABLATIONS, _NEXT
    ),
    "Its learned vectors, taste and time, earn their place.": _beats(
        names.WHOLE, [names.NO_VECTORS], TUNED_ABLATIONS, _NEXT
    ),
    "From the first like, it serves a new visitor better than popular × distance.": _newcomers(
        names.LIKES[1:], None, "it"
    ),
    "Ten likes are better than none.": _newcomers([10], 0, "none"),
}


def verdicts(results: Results, claims: dict[str, Test]) -> list[Verdict]:
    """A method is ahead only if the paired 95% interval of the gap in Recall@10 excludes 0."""
    return [_verdict(claim, list(test(results))) for claim, test in claims.items()]


def _verdict(claim: str, findings: list[Finding]) -> Verdict:
    # Under a protocol a claim is as strong as its weakest finding: one loss refutes "beats all".
    by_protocol = {key: list(some) for key, some in groupby(findings, lambda f: f.protocol)}
    support = {min(finding.support for finding in some) for some in by_protocol.values()}
    if not support:
        outcome = NOT_MEASURED
    elif 1 in support:
        outcome = HOLDS if support == {1} else PARTLY
    else:
        outcome = FAILS if -1 in support else UNCLEAR
    evidence = [
        f"{protocol.capitalize()}: {'; '.join(finding.text for finding in some)}."
        for protocol, some in by_protocol.items()
    ]
    return Verdict(claim, outcome, evidence)

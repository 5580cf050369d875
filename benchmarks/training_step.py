"""One BPR step with Adam on the user graph, beside PyTorch Geometric's LightGCN."""

import warnings
from collections.abc import Callable

import numpy as np
import torch
from scipy.sparse import block_array
from torch_geometric.nn import LightGCN

from benchmarks.report import Figure, medians
from rmgcn.model.graphs import normalised, user_graph
from rmgcn.model.visits import Visits
from rmgcn.training.bpr import GraphVectors, Unvisited, bpr_loss
from rmgcn.training.paper import L2

DIMENSION, LAYERS, BATCH = 120, 2, 8192
Triples = tuple[np.ndarray, np.ndarray, np.ndarray]


def run(name: str, visits: Visits, rounds: int) -> list[Figure]:
    """The figures beside the peer at its best, and as its examples use it."""
    # With every weight 1, WD-LightGC is LightGCN, so all three must take the same step.
    edges, random = user_graph(visits, "none"), np.random.default_rng(0)
    graph = normalised(edges)
    batch = visits.only(random.integers(len(visits), size=BATCH))
    triples = batch.user, batch.place, Unvisited(edges).draw(batch.user, random)

    vectors = GraphVectors(graph, DIMENSION, LAYERS, torch.Generator().manual_seed(0))
    tables = [vectors.rows, vectors.places]
    start = torch.cat(tables).detach()
    square = block_array([[None, graph], [graph.T, None]], format="csr")
    with warnings.catch_warnings(action="ignore"):
        csr = torch.sparse_csr_tensor(square.indptr, square.indices, square.data, square.shape)
    edge_list = torch.from_numpy(np.stack(square.nonzero())).long()

    steps = [
        _stepper(tables, lambda: vectors.compare(*triples), fused=True),
        _peer(start, csr, triples, visits.n_users, at_its_best=True),
        _peer(start, edge_list, triples, visits.n_users, at_its_best=False),
    ]
    for _ in range(3):
        expected, *others = (step() for step in steps)
        for margins in others:
            torch.testing.assert_close(margins, expected, atol=1e-4, rtol=1e-3)

    ours, best, usual = medians(*steps, rounds=rounds)
    what = f"Training step, {name}"
    return [
        Figure(what, ours, "s", best, "PyG LightGCN at its best", 1 / 2, 1 / 4),
        Figure(what, ours, "s", usual, "PyG LightGCN, edge list", 1 / 6, 1 / 12),
    ]


def _peer(
    start: torch.Tensor, graph: torch.Tensor, triples: Triples, n_users: int, at_its_best: bool
) -> Callable[[], torch.Tensor]:
    model = LightGCN(len(start), DIMENSION, LAYERS, normalize=not at_its_best)
    model.embedding.weight.data.copy_(start)
    nodes = torch.from_numpy(np.concatenate([triples[0], *np.add(triples[1:], n_users)]))

    def compare() -> tuple[torch.Tensor, torch.Tensor]:
        chosen = model.get_embedding(graph).index_select(0, nodes)
        user, better, worse = chosen.view(3, BATCH, DIMENSION)
        return torch.linalg.vecdot(user, better - worse), chosen.square().sum()

    return _stepper(list(model.parameters()), compare, fused=at_its_best)


def _stepper(
    tables: list, compare: Callable[[], tuple[torch.Tensor, torch.Tensor]], fused: bool
) -> Callable[[], torch.Tensor]:
    optimiser = torch.optim.Adam(tables, 0.001, fused=fused)

    def step() -> torch.Tensor:
        optimiser.zero_grad()
        margins, lengths = compare()
        ((bpr_loss(margins) + L2 * lengths.sum()) / BATCH).backward()
        optimiser.step()
        return margins.detach()

    return step

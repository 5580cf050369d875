"""WD-LightGC, the paper's graph convolution.

`graph` is `graphs.normalised(...)`, (rows, places), where a row is a person or a time slot. These
functions need only `@` and `.T`, so the same code runs on SciPy and NumPy for the
pages, and on `sparse.SparseMatrix` and torch for training.
"""

from typing import Any

Matrix = Any


def step(graph: Matrix, rows: Matrix, places: Matrix) -> tuple[Matrix, Matrix]:
    """One layer: each node becomes the weighted sum of its neighbours.

    rows: (rows, dimension), places: (places, dimension), and the same shapes come back.
    """
    return graph @ places, graph.T @ rows


def convolve(graph: Matrix, rows: Matrix, places: Matrix, layers: int) -> tuple[Matrix, Matrix]:
    """The mean of layers 0 .. `layers`, for the rows and for the places.

    This equals repeating `step`, but rows are few and places many, so only the rows' layers are
    kept. All of a place's later layers then come from one product with their sum.
    """
    if not layers:
        return rows, places
    row_layers = [rows, graph @ places]
    while len(row_layers) <= layers:
        row_layers.append(graph @ (graph.T @ row_layers[-2]))
    place_mean = graph.T @ sum(row_layers[1:-1], rows)
    place_mean += places
    place_mean *= 1 / (layers + 1)
    return sum(row_layers[1:], rows) / (layers + 1), place_mean


def messages(graph: Matrix, rows: Matrix, places: Matrix, layers: int) -> Matrix:
    """What each place hands to its neighbours over all layers, (places, dimension).

    The convolution is linear, so a row's final vector is its own layer 0 / (layers + 1), plus
    `graph @ messages`: one term for each place that it has an edge to.
    """
    if not layers:
        return 0 * places
    return convolve(graph, rows, places, layers - 1)[1] * (layers / (layers + 1))

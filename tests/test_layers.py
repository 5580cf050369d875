import ast
from pathlib import Path

import rmgcn

PACKAGE = Path(rmgcn.__file__).parent
# In the order of the data's flow, as in docs/architecture.md. Other modules are helpers for all.
LAYERS = [
    "data",
    "model",
    "storage",
    "ranking",
    "recommender",
    "replay",
    "training",
    "evaluation",
    "ui",
    "cli",
]


def imports(file):
    """What a module imports when it runs, at the top or inside a function."""
    tree = ast.parse(file.read_text("utf-8"))
    tree.body = [node for node in tree.body if "TYPE_CHECKING:" not in ast.unparse(node)]
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def position(name):
    return LAYERS.index(name) if name in LAYERS else -1


def test_each_package_imports_only_those_before_it():
    wrong = []
    for file in PACKAGE.rglob("*.py"):
        own = file.relative_to(PACKAGE).with_suffix("").parts[0]
        for name in imports(file):
            library, inner, *_ = f"{name}.".split(".")
            if (
                (library == "rmgcn" and position(inner) > position(own))
                or (library == "torch" and own not in ("training", "evaluation"))
                or (library == "streamlit" and own not in ("ui", "cli"))
            ):
                wrong.append((file.name, name))
    assert wrong == []

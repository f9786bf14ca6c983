"""Times the Python package beside pyastar2d, tcod and dijkstra3d, after checking that they agree.

Usage: compare.py FOLDER, where each NAME.map has a NAME.scen, as in the Moving AI benchmarks.
"""

import statistics
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import dijkstra3d
import maze
import numpy as np
import pyastar2d
import tcod.path
from numpy.typing import NDArray

Cell = tuple[int, int]
Array = NDArray[Any]
QUERIES = 40
FIELDS = 3


def speedup(
    ours: Callable[[], list[Any]], *rivals: Callable[[], list[Any]], agree: Callable[[Any, Any], bool]
) -> float:
    """How many times quicker `ours` is than the quickest rival. Each gives a list of answers."""
    times, answers = [], []
    for run in [ours, *rivals]:
        rounds: list[float] = []
        while len(rounds) < 2 or sum(rounds) < 0.1:
            began = time.perf_counter()
            result = run()
            rounds.append(time.perf_counter() - began)
        times.append(min(rounds))
        answers.append(result)
    for theirs in answers[1:]:
        if not all(agree(*pair) for pair in zip(answers[0], theirs, strict=True)):
            sys.exit("a rival disagrees")
    return min(times[1:]) / times[0]


def routes(walls: Array, queries: list[tuple[Cell, Cell]]) -> float:
    """We build a grid for each query. The rival's weights are ready for it."""
    weights = np.where(walls, np.inf, 1).astype(np.float32)

    def ours() -> list[Array | None]:
        return [(route := maze.Grid(walls=walls).solve(*ends)) and route.cells for ends in queries]

    return speedup(
        ours,
        lambda: [pyastar2d.astar_path(weights, *ends) for ends in queries],
        agree=lambda one, other: one is other or len(one) == len(other),
    )


def fields(costs: Array, starts: list[Cell]) -> float:
    """Each contender has its own form of the costs ready."""
    grid = maze.Grid(costs=costs)
    weights = np.asfortranarray(np.where(costs, costs, np.inf).astype(np.float32))

    def by_tcod(start: Cell) -> Array:
        counts: Array = tcod.path.maxarray(costs.shape)
        counts[start] = 0
        tcod.path.dijkstra2d(counts, costs, cardinal=1, diagonal=None, out=counts)
        return counts

    return speedup(
        lambda: [grid.field(starts=[start]) for start in starts],
        lambda: [by_tcod(start) for start in starts],
        lambda: [dijkstra3d.distance_field(weights, start, connectivity=6) for start in starts],
        agree=lambda one, other: np.array_equal(one, np.where(other < 1 << 30, other, -1)),
    )


def compare(path: Path) -> list[float]:
    walls = maze.read(path).walls
    lines = path.with_suffix(".scen").read_text().splitlines()[1:]
    numbers = [map(int, line.split()[4:8]) for line in lines[:: max(1, len(lines) // QUERIES)]]
    queries = [((y1, x1), (y2, x2)) for x1, y1, x2, y2 in numbers if not walls[y1, x1] and not walls[y2, x2]]
    starts = [start for start, _ in queries[-FIELDS:]]
    patches = np.random.default_rng(1).choice([1, 2, 5], [side // 6 + 1 for side in walls.shape])
    terrain = patches.repeat(6, 0).repeat(6, 1)[: walls.shape[0], : walls.shape[1]]
    return [
        routes(walls, queries),
        *(fields(np.where(walls, 0, costs).astype(np.int32), starts) for costs in [np.ones_like(terrain), terrain]),
    ]


def print_row(name: str, ratios: list[float]) -> None:
    print(f"| {name} |", " | ".join(f"{ratio:.1f}x" for ratio in ratios), "|", flush=True)


def main() -> None:
    if len(sys.argv) != 2 or not (maps := sorted(Path(sys.argv[1]).glob("*.map"))):
        sys.exit(__doc__)
    print("| Map | Route | Step field | Terrain field |\n|---|--:|--:|--:|")
    rows = []
    for path in maps:
        rows.append(compare(path))
        print_row(path.stem, rows[-1])
    columns = list(zip(*rows, strict=True))
    print_row("geometric mean", [statistics.geometric_mean(column) for column in columns])
    print_row("least", [min(column) for column in columns])


if __name__ == "__main__":
    main()

"""Each call gives what a plain search in Python gives."""

import heapq
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import maze
import numpy as np
import pytest

MOVES = {"N": (-1, 0), "E": (0, 1), "S": (1, 0), "W": (0, -1)}


def plain_field(costs, start):
    counts = np.full(costs.shape, -1)
    queue = [(0, start)]
    while queue:
        count, (row, col) = heapq.heappop(queue)
        if counts[row, col] < 0:
            counts[row, col] = count
            for down, right in MOVES.values():
                cell = (row + down, col + right)
                if 0 <= cell[0] < costs.shape[0] and 0 <= cell[1] < costs.shape[1] and costs[cell]:
                    heapq.heappush(queue, (count + costs[cell], cell))
    return counts


def random_costs(seed, highest):
    random = np.random.default_rng(seed)
    costs = random.integers(1, highest + 1, (13, 70)) * (random.random((13, 70)) > 0.3)
    costs[0, 0] = 1
    return costs


@pytest.mark.parametrize("seed", range(8))
@pytest.mark.parametrize("highest", [1, 9])
def test_every_way_to_ask_agrees(seed, highest):
    costs = random_costs(seed, highest)
    grid, expected = maze.Grid(costs=costs), plain_field(costs, (0, 0))
    assert np.array_equal(grid.costs, costs)
    assert np.array_equal(grid.field(starts=[(0, 0)]), expected)

    goals = np.argwhere(costs)
    starts = np.zeros_like(goals, dtype=np.uint8)
    assert np.array_equal(grid.count_many(starts, goals), expected[costs > 0])
    for goal, route in zip(goals, grid.solve_many(starts, goals), strict=True):
        assert grid.count((0, 0), goal) == (route.cost if route else None)
        if route:
            assert costs[tuple(route.cells[1:].T)].sum() == route.cost == expected[tuple(goal)]
            assert np.diff(route.cells, axis=0).tolist() == [list(MOVES[move]) for move in route.moves]
            assert len(route.corners) == route.turns + 2 or route.steps == 0

    cells, counts = grid.within(starts=[(0, 0)], max_cost=9)
    assert np.array_equal(expected[tuple(cells.T)], counts)
    assert len(cells) == np.count_nonzero((expected >= 0) & (expected <= 9))

    if highest == 1:
        index = maze.Index(grid)
        assert np.array_equal(index.count_many(starts, goals), expected[costs > 0])
        assert np.array_equal(grid.matrix([(0, 0)], goals)[0], expected[costs > 0])
        farthest = np.unravel_index(expected.argmax(), costs.shape)
        assert index.solve((0, 0), farthest).steps == index.count((0, 0), farthest) == expected.max()


@pytest.mark.parametrize("options", [{}, {"turn_cost": 2}, {"unit": 2}, {"by_heading": True}, {"own_costs": [5]}])
def test_a_repaired_field_is_a_fresh_one(options):
    grid = maze.Grid(walls=np.zeros((9, 9)))
    field = grid.field(goals=[(0, 0)], **options)
    grid.set_walls([(0, 4), (1, 4)])
    grid.set_cost((3, 0), 4)
    field.repair({(0, 4), (1, 4), (3, 0)})
    assert np.array_equal(field, grid.field(goals=[(0, 0)], **options))


def test_options_reach_the_search():
    grid = maze.parse("S...E.\n..##..\n......\n......")
    assert grid.solve(unit=2).moves == grid.for_unit(2).solve().moves == "SSEEEENN"
    assert grid.solve(max_cost=3) is None
    assert grid.solve(facing="W", end_facing="S").turns == 3
    assert grid.solve(goals=[(3, 0), (0, 4)]).steps == 3
    assert grid.solve(goal=(1, 2), open_ends=True).steps == 3
    assert not grid.solve(goal=(1, 2), closest=True).reaches_goal
    assert not maze.Grid(walls=np.zeros((3, 3))).for_radius(1).walls[1, 1]
    assert (grid.field(starts=[]) == -1).all()
    headings = grid.field(goals=[(0, 0)], turn_cost=5, by_heading=True)
    assert [headings.next_move((3, 1), facing) for facing in "NW"] == ["N", "W"]


def test_a_wide_route_is_blocked_by_a_wall_under_any_of_its_cells():
    grid = maze.Grid(walls=np.zeros((2, 6)))
    route = grid.solve((0, 0), (0, 4), unit=2)
    grid.set_wall((1, 2))
    assert [route.first_blocked(after=steps) for steps in [None, 1, 2]] == [(0, 1), (0, 2), None]


def test_arithmetic_on_a_field_is_plain():
    field = maze.Grid(walls=[[0, 0, 1]]).field(starts=[(0, 0)])
    assert type(field + 1) is np.ndarray and type(field.max()) is np.int32
    with pytest.raises(ValueError, match="does not know its grid"):
        field.T.repair([])


def test_edits_during_queries_are_safe():
    grid = maze.Grid(walls=np.zeros((200, 200)))
    stop = threading.Event()

    def edit():
        while not stop.is_set():
            grid.set_wall((0, 100), not grid.is_wall((0, 100)))

    with ThreadPoolExecutor(4) as pool:
        editing = pool.submit(edit)
        try:
            steps = set(pool.map(lambda _: int(grid.field(starts=[(0, 0)])[0, 199]), range(300)))
        finally:
            stop.set()
        editing.result()
    assert steps <= {199, 201}


@pytest.mark.skipif(sys.platform != "linux", reason="it limits the address space")
def test_running_out_of_memory_raises():
    program = """
import maze, numpy, pytest, resource
grid = maze.Grid(walls=numpy.zeros((8000, 8000), bool))
pages = int(open("/proc/self/statm").read().split()[0])
resource.setrlimit(resource.RLIMIT_AS, (pages * resource.getpagesize() + (32 << 20), -1))
for call in [lambda: grid.field(starts=[(0, 0)]), lambda: grid.set_cost((0, 0), 2), grid.__reduce__, grid.__str__]:
    pytest.raises(MemoryError, call)
assert grid.count((0, 0), (0, 9)) == 9
"""
    subprocess.run([sys.executable, "-c", program], check=True)

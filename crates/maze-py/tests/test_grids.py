"""Making, reading, copying and drawing grids, and what is refused."""

import copy
import pickle
import re
from pathlib import Path

import maze
import numpy as np
import pytest
from PIL import Image

SAMPLES = Path(__file__).parents[3] / "samples"
WALLS = np.array([[0, 1, 0], [0, 0, 1]])
GRID = maze.Grid(walls=WALLS)


@pytest.mark.parametrize("dtype", ["?", "u1", "i1", ">u2", "i4", "u8", "f2", "f4", ">f8"])
def test_any_type_and_layout_loads(dtype):
    for values, keyword in [(WALLS, "walls"), (1 - WALLS, "costs")]:
        array = values.astype(dtype)
        strided = np.repeat(array[::-1], 2, axis=1)[::-1, ::2]
        for layout in [array, np.asfortranarray(array), strided, array.tolist()]:
            assert np.array_equal(maze.Grid(**{keyword: layout}).walls, WALLS)


def test_each_way_to_write_a_wall():
    assert maze.Grid(costs=np.where(WALLS, np.inf, 1)) == GRID
    assert maze.Grid(walls=(WALLS * 255).astype("u1").view(bool)) == GRID
    assert maze.Grid(costs=np.ma.array(np.ones((2, 3)), mask=WALLS)) == GRID


@pytest.mark.parametrize(
    ("kind", "cause", "call"),
    [
        (TypeError, "either walls= or costs=", lambda: maze.Grid()),
        (TypeError, "maze.parse reads text", lambda: maze.Grid(walls=["#.", ".."])),
        (ValueError, "(2, 2, 3)", lambda: maze.Grid(walls=np.zeros((2, 2, 3)))),
        (ValueError, "0 columns", lambda: maze.Grid(walls=[[]])),
        (ValueError, "0,1 is nan", lambda: maze.Grid(walls=[[0, np.nan]])),
        (ValueError, "0,1 is nan", lambda: maze.Grid(costs=[[1, np.nan]])),
        (ValueError, "1,0 is -1", lambda: maze.Grid(costs=[[1], [-1]])),
        (ValueError, "0,0 is 1.5", lambda: maze.Grid(costs=[[1.5]])),
        (ValueError, "0,0 is 65536", lambda: maze.Grid(costs=[[65536]])),
        (ValueError, "start 0,1 is in a wall", lambda: GRID.solve((0, 1), (0, 0))),
        (ValueError, "does not fit", lambda: maze.Index(GRID.for_unit(2)).count((0, 0), (0, 0))),
        (IndexError, "goal 2,0 is outside", lambda: GRID.solve((0, 0), (2, 0))),
        (IndexError, "-1,0 is outside", lambda: GRID.solve((0, 0), (-1, 0))),
        (IndexError, "-1,0 is outside", lambda: GRID.set_walls(np.array([[-1, 0]]))),
        (IndexError, "outside", lambda: GRID.is_wall((2**70, 0))),
        (IndexError, "query 1: the goal 5,5", lambda: GRID.count_many([(0, 0)] * 2, [(0, 0), (5, 5)])),
        (TypeError, "pair of integers", lambda: GRID.solve((0.0, 0), (0, 0))),
        (TypeError, "a list of cells", lambda: GRID.field(starts=(0, 0))),
        (TypeError, "np.argwhere", lambda: GRID.set_walls(np.where(WALLS))),
        (TypeError, "not list", lambda: maze.parse(["S.E"])),
        (ValueError, "counts steps", lambda: maze.Grid(costs=[[1, 9]]).matrix([(0, 0)])),
        (ValueError, "read-only", lambda: GRID.solve((0, 0), (1, 1)).cells.fill(0)),
        (ValueError, "1 starts and 0 goals", lambda: GRID.solve_many([(0, 0)], [])),
        (ValueError, "give a start", lambda: GRID.solve()),
        (ValueError, "max_turns: -1 is negative", lambda: GRID.solve((0, 0), (1, 1), max_turns=-1)),
        (TypeError, "turn_cost: expected an integer", lambda: GRID.solve((0, 0), (1, 1), turn_cost=0.5)),
        (ValueError, "minimize: expected", lambda: GRID.solve((0, 0), (1, 1), minimize="time")),
        (TypeError, "no option 'max_turns'", lambda: GRID.field(starts=[], max_turns=1)),
        (ValueError, "past 2147483647", lambda: maze.Grid(costs=[[65535] * 40000]).field(starts=[(0, 0)])),
        (ValueError, "read-only", lambda: GRID.walls.fill(True)),
        (ValueError, "line 1, column 3", lambda: maze.parse("S.?")),
        (TypeError, "no option 'threshold'", lambda: maze.parse("S.E", threshold=9)),
        (FileNotFoundError, "nowhere.txt", lambda: maze.read("nowhere.txt")),
    ],
)
def test_bad_input_names_its_cause(kind, cause, call):
    with pytest.raises(kind, match=re.escape(cause)):
        call()


def test_each_kind_of_file_is_read():
    assert maze.read(SAMPLES / "terrain.csv", costs=True).solve(turn_cost=2).cost == 12
    assert maze.read(SAMPLES / "floor.yaml").resolution == 0.05
    assert maze.parse((SAMPLES / "maze.png").read_bytes()) == maze.read(SAMPLES / "maze.png")
    assert maze.parse(Image.open(SAMPLES / "maze.png")) == maze.read(SAMPLES / "maze.png")
    assert maze.parse("9 9 9\n0 1 0\n", lines="2-", walls="1", separator="space").shape == (1, 3)
    assert maze.parse(b"P2 3 1 255 1 40 0", walls=[0], costs=True).costs.tolist() == [[1, 40, 0]]


def shut_door():
    grid = maze.parse("+-+-+\n|S|E|\n+ + +\n|   |\n+-+-+\n")
    grid.set_cost((1, 1), 7)
    grid.set_wall((1, 1))
    return grid


def stored(_):
    """A pickle from 0.3.0, which every later release must open."""
    return pickle.loads(
        b"\x80\x03cmaze._maze\n_restore_grid\nq\x00(]q\x01(K"
        b"\x02K\x02e\x88C\x04\x02\x00\x00\x01q\x02C\x08\x01\x00\x01\x00\x01\x00\x07\x00q\x03\x86q\x04]q\x05(]q\x06K"
        b"\x00K\x00\x86q\x07a]q\x08K\x00K\x01\x86q\ta]q\n(K\x00K\x00\x86q\x0bK\x00K\x01\x86q\x0c"
        b'ee]q\rX"\x00\x00\x00read as 2x2 cells, with th'
        b"in wallsq\x0eaNtq\x0fRq\x10."
    )


@pytest.mark.parametrize("clone", [copy.copy, copy.deepcopy, lambda grid: pickle.loads(pickle.dumps(grid)), stored])
def test_a_copy_is_whole_and_separate(clone):
    grid = shut_door()
    other = clone(grid)
    other.set_wall((1, 1), False)
    assert (grid.solve(), other.solve().moves, other.solve().cost) == (None, "SEN", 9)


def test_things_draw_themselves(tmp_path):
    route = GRID.solve((0, 0), (1, 1))
    things = [GRID, route, GRID.field(starts=[(0, 0)]), GRID.field(goals=[(0, 0)], by_heading=True)]
    pictures = {thing._repr_png_() for thing in things}
    assert len(pictures) == 4 and all(picture.startswith(b"\x89PNG") for picture in pictures)
    route.save(tmp_path / "route.svg")
    assert (tmp_path / "route.svg").read_text().startswith("<svg")

"""A fast, exact solver of four-neighbour grid mazes.

>>> import maze
>>> maze.Grid(walls=[[0, 1], [0, 0]]).solve((0, 0), (1, 1)).moves
'SE'
"""

from maze._arrays import Field
from maze._maze import Grid, Index, Route, __version__, parse, read

__all__ = ["Field", "Grid", "Index", "Route", "__version__", "parse", "read"]

"""The work that is plainest in Python: converting what users pass, and the array that a field is."""

from __future__ import annotations

import io
from typing import TYPE_CHECKING, Any

import numpy as np

if TYPE_CHECKING:
    from _typeshed import StrPath
    from numpy.typing import ArrayLike, NDArray

    from maze._maze import FieldSource, _Cell, _Cells


def _numbers(values: ArrayLike, name: str, wall: int) -> NDArray[Any]:
    """A 2-D array of numbers, in which any masked cell is a wall."""
    array = np.asarray(np.ma.filled(values, wall))
    if array.dtype.kind not in "biuf":
        raise TypeError(f"{name} must hold numbers, and not {array.dtype}; maze.parse reads text")
    if array.ndim != 2:
        raise ValueError(f"{name} must be a 2-D array, and this has the shape {array.shape}")
    return array


def _refuse(array: NDArray[Any], is_bad: NDArray[np.bool_], rule: str) -> None:
    if is_bad.any():
        row, col = divmod(int(is_bad.argmax()), array.shape[1])
        raise ValueError(f"the cell {row},{col} is {array[row, col]}, but {rule}")


def bytes_of(data: Any) -> bytes:
    if isinstance(data, str):
        return data.encode()
    if hasattr(data, "getbands"):
        data.save(file := io.BytesIO(), "PNG", compress_level=0)
        return file.getvalue()
    if not isinstance(data, bytes | bytearray):
        raise TypeError(f"parse takes a str, bytes or a PIL image, and not {type(data).__name__}")
    return bytes(data)


def pairs_of(cells: NDArray[Any]) -> NDArray[np.int64]:
    if cells.dtype.kind not in "iu":
        raise TypeError(f"cells must be (row, col) pairs of integers, and not of {cells.dtype}")
    return np.require(cells, np.int64, ["C", "ALIGNED"])


def walls_of(walls: ArrayLike) -> NDArray[np.uint8]:
    """A byte for each cell, row by row, which is 0 if it is open. In a bool, True may be any other byte."""
    array = _numbers(walls, "walls", wall=1)
    if array.dtype.kind == "f":
        _refuse(array, np.isnan(array), "NaN is neither wall nor floor")
    return np.ascontiguousarray(array, bool).view(np.uint8)


def costs_of(values: ArrayLike) -> NDArray[np.uint16]:
    """The costs row by row, where 0 is a wall."""
    array = _numbers(values, "costs", wall=0)
    if array.dtype.kind == "f":
        array = np.where(array == np.inf, 0, array)
    with np.errstate(invalid="ignore"):
        costs = array.astype(np.uint16, order="C")
    rule = "a cost must be a whole number up to 65535, and not negative, fractional or NaN"
    _refuse(array, costs != array, rule)
    return costs


class Field(np.ndarray[Any, np.dtype[np.int32]]):
    """An array of counts that knows its grid and query. Its copies and slices are only counts."""

    __module__ = "maze"
    _source: FieldSource | None = None

    def repair(self, changed: _Cells) -> None:
        """Brings it up to date in place, in about the time of the counts that change.

        List each cell whose wall or cost has changed, and a cell beside each thin wall that has.
        """
        self._known_source().repair(self, changed)

    def next_move(self, cell: _Cell, facing: str | None = None) -> str | None:
        """The first move from a cell toward the field's ends, or None. It never enters a wall.

        Where turns count, it needs a field by heading, and the facing. Constant time.
        """
        return self._known_source().next_move(self, cell, facing)

    def save(self, path: StrPath) -> None:
        """Writes a heat map to a .png or .svg file."""
        self._known_source().save(self, path)

    def _repr_png_(self) -> bytes | None:
        return self._source.png(self) if self._source else None

    def _known_source(self) -> FieldSource:
        if self._source is None:
            raise ValueError("this is a copy or a part of a field, so it does not know its grid: call grid.field")
        return self._source

    def __array_wrap__(self, array: Any, context: Any = None, return_scalar: bool = False) -> Any:
        # Arithmetic on a field gives plain arrays and numbers.
        return array[()] if array.ndim == 0 else array


def as_field(counts: NDArray[np.int32], source: FieldSource) -> Field:
    field = counts.view(Field)
    field._source = source
    return field

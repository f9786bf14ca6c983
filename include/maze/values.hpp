// Part of maze.hpp: cells and constants.
#ifndef LIBMAZE_VALUES_HPP_INCLUDED
#define LIBMAZE_VALUES_HPP_INCLUDED

#include <cstddef>
#include <cstdint>
#include <functional>
#include <string>

#include "../maze.h"

namespace mazelib {

enum class Heading : maze_heading {
  none = MAZE_HEADING_NONE,
  north = MAZE_NORTH,
  east = MAZE_EAST,
  south = MAZE_SOUTH,
  west = MAZE_WEST
};

/// A place in a grid, counted from 0 at the top left: `Cell{row, col}`. Cells sort in reading order,
/// and std::hash takes them.
struct Cell : maze_cell {
  Cell() : maze_cell{0, 0} {}
  Cell(std::int64_t at_row, std::int64_t at_col) : maze_cell(maze_at(at_row, at_col)) {}
  Cell(maze_cell cell) : maze_cell(cell) {}

  /// The cell that is some steps away. Past the top or the left, it is outside every grid.
  [[nodiscard]] Cell moved(Heading heading, std::int64_t steps = 1) const {
    const std::int64_t down = (heading == Heading::south) - (heading == Heading::north);
    const std::int64_t across = (heading == Heading::east) - (heading == Heading::west);
    return Cell(row + down * steps, col + across * steps);
  }

  friend bool operator==(Cell one, Cell other) { return one.row == other.row && one.col == other.col; }
  friend bool operator!=(Cell one, Cell other) { return !(one == other); }
  friend bool operator<(Cell one, Cell other) { return one.row != other.row ? one.row < other.row : one.col < other.col; }
  friend bool operator>(Cell one, Cell other) { return other < one; }
  friend bool operator<=(Cell one, Cell other) { return !(other < one); }
  friend bool operator>=(Cell one, Cell other) { return !(one < other); }
};
static_assert(sizeof(Cell) == sizeof(maze_cell), "an array of one must be an array of the other");

enum class Hand : maze_hand { left = MAZE_LEFT, right = MAZE_RIGHT };
enum class Measure : maze_objective { steps = MAZE_STEPS, turns = MAZE_TURNS, cost = MAZE_COST };
enum class Objective : maze_objective {
  steps = MAZE_STEPS,
  turns = MAZE_TURNS,
  steps_then_turns = MAZE_STEPS_THEN_TURNS,
  turns_then_steps = MAZE_TURNS_THEN_STEPS,
  cost = MAZE_COST
};
enum class Separator : maze_separator {
  automatic = MAZE_SEPARATOR_AUTO,
  none = MAZE_SEPARATOR_NONE,
  space = MAZE_SEPARATOR_SPACE,
  comma = MAZE_SEPARATOR_COMMA,
  semicolon = MAZE_SEPARATOR_SEMICOLON,
  tab = MAZE_SEPARATOR_TAB
};
enum class Problem : maze_problem { poj3083 = MAZE_POJ3083, hdu1728 = MAZE_HDU1728 };

/// The version of the library, to hold against MAZE_VERSION and MAZE_VERSION_NUMBER.
inline std::string library_version() { return maze_version(); }
inline std::uint32_t library_version_number() { return maze_version_number(); }

}  // namespace mazelib

template <> struct std::hash<mazelib::Cell> {
  std::size_t operator()(mazelib::Cell cell) const noexcept {
    // A prime above the longest side, so that the cells of a row and of a column both spread out.
    return std::size_t(cell.row) * 1048583 + cell.col;
  }
};

#endif

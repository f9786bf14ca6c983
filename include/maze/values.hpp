// Part of maze.hpp: cells, constants and errors.
#ifndef LIBMAZE_VALUES_HPP_INCLUDED
#define LIBMAZE_VALUES_HPP_INCLUDED

#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>

#include "../maze.h"

namespace mazelib {

/// A place in a grid, counted from 0 at the top left: `Cell{row, col}`.
struct Cell : maze_cell {
  Cell() : maze_cell{0, 0} {}
  Cell(std::int64_t at_row, std::int64_t at_col) : maze_cell(maze_at(at_row, at_col)) {}
  Cell(maze_cell cell) : maze_cell(cell) {}
  friend bool operator==(Cell one, Cell other) { return one.row == other.row && one.col == other.col; }
  friend bool operator!=(Cell one, Cell other) { return !(one == other); }
};
static_assert(sizeof(Cell) == sizeof(maze_cell), "an array of one must be an array of the other");

enum class Heading : maze_heading {
  none = MAZE_HEADING_NONE,
  north = MAZE_NORTH,
  east = MAZE_EAST,
  south = MAZE_SOUTH,
  west = MAZE_WEST
};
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

/// Any status below 0.
class Error : public std::runtime_error {
 public:
  explicit Error(maze_status status) : Error(status, maze_status_string(status)) {}
  Error(maze_status status, const std::string &message) : runtime_error(message), status_(status) {}
  Error(maze_status status, Cell at) : Error(status, describe(status, at)) { cell_ = at; }
  maze_status status() const noexcept { return status_; }
  /// The start or the goal that a Solver refused, or the cell where its field overflowed.
  std::optional<Cell> cell() const noexcept { return cell_; }

 private:
  static std::string describe(maze_status status, Cell at) {
    return maze_status_string(status) + (": " + std::to_string(at.row) + "," + std::to_string(at.col));
  }
  maze_status status_;
  std::optional<Cell> cell_;
};

/// MAZE_ERROR_PARSE, with its place. Each number counts from 1.
class ParseError : public Error {
 public:
  ParseError(const maze_parse_error &fault, const std::string &cause)
      : Error(MAZE_ERROR_PARSE, place_of(fault) + ": " + cause),
        case_number_(fault.case_number),
        line_(fault.line),
        column_(fault.column) {}
  /// 0 unless the text is a contest input.
  std::uint64_t case_number() const noexcept { return case_number_; }
  std::uint64_t line() const noexcept { return line_; }
  std::uint64_t column() const noexcept { return column_; }

 private:
  static std::string place_of(const maze_parse_error &fault) {
    const std::string place = "line " + std::to_string(fault.line) + ", column " + std::to_string(fault.column);
    return fault.case_number ? "case " + std::to_string(fault.case_number) + ", " + place : place;
  }
  std::uint64_t case_number_, line_, column_;
};

/// The version of the library, to hold against MAZE_VERSION and MAZE_VERSION_NUMBER.
inline std::string library_version() { return maze_version(); }
inline std::uint32_t library_version_number() { return maze_version_number(); }

}  // namespace mazelib

#endif

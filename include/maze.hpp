// A thin C++17 wrapper of maze.h, which documents each call and its cost.
//
// Handles are owned, "no route" and "loops" are std::nullopt, and errors are thrown.
#ifndef MAZE_HPP
#define MAZE_HPP

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include "maze.h"

namespace mazelib {

/// A place in a grid, counted from 0 at the top left: `Cell{row, col}`.
struct Cell : maze_cell {
  Cell() : maze_cell{0, 0} {}
  Cell(std::int64_t at_row, std::int64_t at_col) : maze_cell(maze_at(at_row, at_col)) {}
  Cell(maze_cell cell) : maze_cell(cell) {}
  friend bool operator==(Cell a, Cell b) { return a.row == b.row && a.col == b.col; }
  friend bool operator!=(Cell a, Cell b) { return !(a == b); }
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
enum class Measure : maze_objective { steps = MAZE_STEPS, turns = MAZE_TURNS };
enum class Objective : maze_objective {
  steps = MAZE_STEPS,
  turns = MAZE_TURNS,
  steps_then_turns = MAZE_STEPS_THEN_TURNS,
  turns_then_steps = MAZE_TURNS_THEN_STEPS
};
enum class Separator : maze_separator {
  automatic = MAZE_SEPARATOR_AUTO,
  none = MAZE_SEPARATOR_NONE,
  space = MAZE_SEPARATOR_SPACE,
  comma = MAZE_SEPARATOR_COMMA,
  semicolon = MAZE_SEPARATOR_SEMICOLON,
  tab = MAZE_SEPARATOR_TAB
};

/// Any status below 0.
class Error : public std::runtime_error {
 public:
  explicit Error(maze_status status) : Error(status, maze_status_string(status)) {}
  Error(maze_status status, const std::string &message) : runtime_error(message), status_(status) {}
  maze_status status() const noexcept { return status_; }

 private:
  maze_status status_;
};

namespace detail {

inline maze_status check(maze_status status) {
  if (status < 0) throw Error(status);
  return status;
}

template <class T, void (*release)(T *)> struct Deleter {
  void operator()(T *handle) const noexcept { release(handle); }
};

template <class T, void (*release)(T *)> class Owner {
 public:
  /// The C handle, for calls that have no wrapper.
  T *get() noexcept { return handle_.get(); }
  const T *get() const noexcept { return handle_.get(); }

 protected:
  template <class Make, class... Arguments> explicit Owner(Make *make, Arguments... arguments) {
    T *handle = nullptr;
    check(make(arguments..., &handle));
    handle_.reset(handle);
  }

 private:
  std::unique_ptr<T, Deleter<T, release>> handle_;
};

/// Asks a call for the size of its result, and then for the result.
template <class Items, class Call, class... Arguments> Items collect(Call call, Arguments... arguments) {
  std::size_t needed = 0;
  call(arguments..., nullptr, 0, &needed);
  Items items(needed, typename Items::value_type());
  check(call(arguments..., items.data(), items.size(), &needed));
  return items;
}

template <class Call, class... Arguments>
std::optional<std::uint64_t> count(Call call, Arguments... arguments) {
  std::uint64_t result = 0;
  return check(call(arguments..., &result)) == MAZE_OK ? std::optional(result) : std::nullopt;
}

/// A size that does not fit is past the limits, so the library will refuse it.
inline std::uint32_t side(std::size_t size) { return maze_at(static_cast<std::int64_t>(size), 0).row; }

}  // namespace detail

class Grid : public detail::Owner<maze_grid, maze_grid_free> {
 public:
  /// A grid with no walls.
  Grid(std::size_t row_count, std::size_t col_count)
      : Owner(maze_grid_new, detail::side(row_count), detail::side(col_count)) {}

  /// From rows of equal length, where `wall` is a wall and all else is open.
  explicit Grid(const std::vector<std::string> &lines, char wall = '#') : Grid(1, 1) {
    const std::size_t length = lines.empty() ? 0 : lines[0].size();
    std::string cells;
    for (const std::string &line : lines) {
      if (line.size() != length) throw Error(MAZE_ERROR_BAD_SIZE, "the rows differ in length");
      cells += line;
    }
    load(cells.data(), lines.size(), length, length, wall);
  }

  /// From the top left of an array such as `char board[50][50]`.
  template <std::size_t Rows, std::size_t Stride>
  Grid(const char (&cells)[Rows][Stride], std::size_t row_count, std::size_t col_count, char wall = '#')
      : Grid(1, 1) {
    load(cells, row_count, col_count, wall);
  }

  /// From a text grid or a Moving AI map.
  static Grid parse(std::string_view text, const char *walls = nullptr,
                    Separator separator = Separator::automatic) {
    Grid grid(1, 1);
    maze_parse_error fault{};
    const maze_status status =
        maze_grid_parse(grid.get(), text.data(), text.size(), walls, maze_separator(separator), &fault);
    if (status == MAZE_ERROR_PARSE)
      throw Error(status, "line " + std::to_string(fault.line) + ", column " +
                              std::to_string(fault.column) + ": " + fault.message);
    detail::check(status);
    return grid;
  }

  void load(const char *cells, std::size_t row_count, std::size_t col_count, std::size_t stride, char wall) {
    detail::check(maze_grid_load(get(), cells, detail::side(row_count), detail::side(col_count), stride, wall));
  }
  template <std::size_t Rows, std::size_t Stride>
  void load(const char (&cells)[Rows][Stride], std::size_t row_count, std::size_t col_count, char wall = '#') {
    if (row_count > Rows) throw Error(MAZE_ERROR_BAD_SIZE, "the array has too few rows");
    load(cells[0], row_count, col_count, Stride, wall);
  }

  std::uint32_t rows() const { return size().row; }
  std::uint32_t cols() const { return size().col; }
  bool is_wall(Cell cell) const {
    int wall = 0;
    detail::check(maze_grid_get_wall(get(), cell, &wall));
    return wall != 0;
  }
  void set_wall(Cell cell, bool wall) { detail::check(maze_grid_set_wall(get(), cell, wall)); }

  /// The marks of the text that was parsed.
  std::vector<Cell> starts() const { return detail::collect<std::vector<Cell>>(maze_grid_starts, get()); }
  std::vector<Cell> goals() const { return detail::collect<std::vector<Cell>>(maze_grid_goals, get()); }

 private:
  maze_cell size() const {
    maze_cell sides{};
    detail::check(maze_grid_size(get(), &sides.row, &sides.col));
    return sides;
  }
};

class Route : public detail::Owner<maze_route, maze_route_free> {
 public:
  /// An empty route, for Solver::solve_into to fill.
  Route() : Owner(maze_route_new) {}
  std::uint64_t steps() const { return *detail::count(maze_route_steps, get()); }
  std::uint64_t turns() const { return *detail::count(maze_route_turns, get()); }
  std::vector<Cell> corners() const { return detail::collect<std::vector<Cell>>(maze_route_corners, get()); }
  std::vector<Cell> cells() const { return detail::collect<std::vector<Cell>>(maze_route_cells, get()); }
  /// Such as "EESS".
  std::string moves() const { return detail::collect<std::string>(maze_route_moves, get()).c_str(); }
  std::optional<Cell> first_blocked(const Grid &grid) const {
    Cell cell;
    const maze_status status = detail::check(maze_route_check(get(), grid.get(), &cell));
    return status == MAZE_BLOCKED ? std::optional(cell) : std::nullopt;
  }
};

/// A plain value whose setters chain: `Options().minimize(Objective::turns).facing(Heading::north)`.
class Options {
 public:
  [[nodiscard]] Options minimize(Objective objective) const { return with(&Options::cost_, objective); }
  /// Minimizes steps + cost * turns.
  [[nodiscard]] Options turn_cost(std::uint64_t cost) const { return with(&Options::cost_, cost); }
  [[nodiscard]] Options max_turns(std::uint64_t turns) const { return with(&Options::max_turns_, turns); }
  [[nodiscard]] Options facing(Heading heading) const { return with(&Options::facing_, heading); }
  [[nodiscard]] Options end_facing(Heading heading) const { return with(&Options::end_facing_, heading); }

 private:
  friend class Solver;
  template <class Member, class Value> Options with(Member member, Value value) const {
    Options changed = *this;
    changed.*member = value;
    return changed;
  }
  std::variant<Objective, std::uint64_t> cost_ = Objective::steps;
  std::uint64_t max_turns_ = MAZE_NO_LIMIT;
  Heading facing_ = Heading::none, end_facing_ = Heading::none;
};

/// What Solver::closest gives.
struct Approach {
  Route route;
  bool reaches_goal = false;
};

class Solver : public detail::Owner<maze_solver, maze_solver_free> {
 public:
  Solver() : Owner(maze_solver_new) {}

  std::optional<std::uint64_t> fewest_steps(const Grid &grid, Cell start, Cell goal) {
    return detail::count(maze_fewest_steps, get(), grid.get(), start, goal);
  }
  std::optional<std::uint64_t> fewest_turns(const Grid &grid, Cell start, Cell goal,
                                            std::uint64_t max_turns = MAZE_NO_LIMIT) {
    return detail::count(maze_fewest_turns, get(), grid.get(), start, goal, max_turns);
  }
  std::optional<std::uint64_t> follow_wall(const Grid &grid, Cell start, Cell goal, Hand hand,
                                           Heading facing = Heading::none) {
    return detail::count(maze_follow_wall, get(), grid.get(), start, goal, maze_heading(facing), maze_hand(hand));
  }

  std::optional<Route> solve(const Grid &grid, Cell start, Cell goal, Options options = {}) {
    Route route;
    return kept(solve_into(route, grid, start, goal, options), route);
  }
  /// Like solve, but reuses the storage of `route`. It says whether there is one.
  [[nodiscard]] bool solve_into(Route &route, const Grid &grid, Cell start, Cell goal, Options options = {}) {
    return search(route, grid, start, &goal, 1, options, false) == MAZE_OK;
  }
  /// A best route to whichever goal is best.
  std::optional<Route> solve_any(const Grid &grid, Cell start, const std::vector<Cell> &goals,
                                 Options options = {}) {
    Route route;
    return kept(search(route, grid, start, goals.data(), goals.size(), options, false) == MAZE_OK, route);
  }
  /// Like solve_any, but where no goal can be reached, a route that gets as near as any can.
  std::optional<Approach> closest(const Grid &grid, Cell start, const std::vector<Cell> &goals,
                                  Options options = {}) {
    Approach approach;
    const maze_status status = search(approach.route, grid, start, goals.data(), goals.size(), options, true);
    approach.reaches_goal = status == MAZE_OK;
    return kept(status != MAZE_NO_ROUTE, approach);
  }
  std::optional<Route> walk(const Grid &grid, Cell start, Cell goal, Hand hand, Heading facing = Heading::none) {
    Route route;
    const maze_status status =
        maze_walk(get(), grid.get(), start, goal, maze_heading(facing), maze_hand(hand), route.get());
    return kept(detail::check(status) == MAZE_OK, route);
  }

  /// A count for each cell, row by row, or MAZE_UNREACHED.
  std::vector<std::uint32_t> field(const Grid &grid, const std::vector<Cell> &starts,
                                   Measure measure = Measure::steps) {
    return detail::collect<std::vector<std::uint32_t>>(maze_field, get(), grid.get(), starts.data(),
                                                       starts.size(), maze_objective(measure));
  }

 private:
  struct RawOptions : detail::Owner<maze_options, maze_options_free> {
    RawOptions() : Owner(maze_options_new) {}
  } raw_options_;

  maze_status search(Route &route, const Grid &grid, Cell start, const Cell *goals, std::size_t goal_count,
                     const Options &options, bool or_closest) {
    maze_options *raw = raw_options_.get();
    const Objective *named = std::get_if<Objective>(&options.cost_);
    detail::check(named ? maze_options_set_objective(raw, maze_objective(*named))
                        : maze_options_set_turn_cost(raw, std::get<std::uint64_t>(options.cost_)));
    detail::check(maze_options_set_max_turns(raw, options.max_turns_));
    detail::check(maze_options_set_facing(raw, maze_heading(options.facing_)));
    detail::check(maze_options_set_end_facing(raw, maze_heading(options.end_facing_)));
    detail::check(maze_options_set_closest(raw, or_closest));
    return detail::check(maze_solve(get(), grid.get(), start, goals, goal_count, raw, route.get()));
  }

  template <class T> static std::optional<T> kept(bool is_filled, T &value) {
    return is_filled ? std::optional<T>(std::move(value)) : std::nullopt;
  }
};

}  // namespace mazelib

#endif  // MAZE_HPP

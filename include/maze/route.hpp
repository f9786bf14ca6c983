// Part of maze.hpp: routes.
#ifndef LIBMAZE_ROUTE_HPP_INCLUDED
#define LIBMAZE_ROUTE_HPP_INCLUDED

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "grid.hpp"

namespace mazelib {

class Route : public detail::Owner<maze_route, maze_route_free> {
 public:
  /// An empty route, for Solver::solve_into to fill.
  Route() : Owner(maze_route_new) {}
  std::uint64_t steps() const { return detail::count(maze_route_steps, get()).value_or(0); }
  std::uint64_t turns() const { return detail::count(maze_route_turns, get()).value_or(0); }
  std::uint64_t cost() const { return detail::count(maze_route_cost, get()).value_or(0); }
  std::vector<Cell> corners() const { return detail::collect<std::vector<Cell>>(maze_route_corners, get()); }
  std::vector<Cell> cells() const { return detail::collect<std::vector<Cell>>(maze_route_cells, get()); }
  /// Such as "EESS".
  std::string moves() const { return detail::collect_text(maze_route_moves, get()); }
  std::optional<Cell> first_blocked(const Grid &grid) const {
    Cell cell;
    const maze_status status = detail::check(maze_route_check(get(), grid.get(), &cell));
    return detail::kept_if(status == MAZE_BLOCKED, cell);
  }
  /// The same for the rest of the route, without the cell that `steps_taken` lead to.
  std::optional<Cell> first_blocked_after(const Grid &grid, std::uint64_t steps_taken) const {
    Cell cell;
    const maze_status status = detail::check(maze_route_check_after(get(), grid.get(), steps_taken, &cell));
    return detail::kept_if(status == MAZE_BLOCKED, cell);
  }
};

}  // namespace mazelib

#endif

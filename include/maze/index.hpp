// Part of maze.hpp: the index.
#ifndef LIBMAZE_INDEX_HPP_INCLUDED
#define LIBMAZE_INDEX_HPP_INCLUDED

#include <cstddef>
#include <cstdint>
#include <optional>

#include "route.hpp"

namespace mazelib {

/// Answers many queries for fewest steps on a grid as it was. Threads share it freely.
class Index : public detail::Owner<maze_index, maze_index_free> {
 public:
  /// It is MAZE_ERROR_INDEX_TOO_LARGE if the build would hold more than `max_bytes`.
  Index(const Grid &grid, std::size_t max_bytes) : Owner(maze_index_new, grid.get(), max_bytes) {}

  std::size_t bytes() const { return detail::size(maze_index_bytes, get()); }
  std::optional<std::uint64_t> fewest_steps(Cell start, Cell goal) const {
    return detail::count(maze_index_steps, get(), start, goal);
  }
  std::optional<Route> route(Cell start, Cell goal) const {
    Route found;
    return detail::kept_if(route_into(found, start, goal), found);
  }
  /// Like route, but reuses the storage of `found`. It says whether there is one.
  [[nodiscard]] bool route_into(Route &found, Cell start, Cell goal) const {
    return detail::check(maze_index_route(get(), start, goal, found.get())) == MAZE_OK;
  }
};

}  // namespace mazelib

#endif

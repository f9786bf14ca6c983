// Macros that programs really have, and that must neither hide the headers nor change their meaning.
#include <array>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <functional>
#include <istream>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <variant>
#include <vector>

#include "expect.h"

#define MAZE_H 20
#define MAZE_W 30
#define MAZE_HPP
#define MAZE_SIZE 40
#define MAZE_WALL '#'
#define N 50
#define T 60
#define ROWS 70
#define WALL '#'
#define min(a, b) ((a) < (b) ? (a) : (b))
#define max(a, b) ((a) > (b) ? (a) : (b))
#ifdef __clang__
#pragma clang diagnostic ignored "-Wkeyword-macro"
#endif
#define int long long

#include "maze.hpp"

#if MAZE_VERSION_NUMBER < 2000
#error the version is a number that the preprocessor can compare
#endif

signed main() {
  const mazelib::Grid grid({".#"});
  EXPECT(grid.is_wall({0, 1}) && !grid.is_wall({0, 0}));
  EXPECT((std::is_invocable_v<decltype(maze_grid_get_wall), const maze_grid *, maze_cell, signed *>));
  return FINISH();
}

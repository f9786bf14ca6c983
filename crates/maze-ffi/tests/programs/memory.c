/* Under a cap on memory, what does not fit is a status, and the handles still work. */
#define _POSIX_C_SOURCE 200809L
#include <sys/resource.h>

#include "expect.h"
#include "maze.h"

int main(void) {
  const struct rlimit cap = {100 << 20, 100 << 20};
  maze_grid *grid;
  maze_solver *solver;
  uint64_t turns;
  EXPECT(setrlimit(RLIMIT_AS, &cap) == 0);
  REFUSED(OUT_OF_MEMORY, maze_grid_new(32768, 32768, &grid));
  OK(maze_grid_new(16384, 16384, &grid));
  OK(maze_solver_new(&solver));
  OK(maze_grid_set_wall(grid, maze_at(0, 1), 1));
  REFUSED(OUT_OF_MEMORY, maze_fewest_turns(solver, grid, maze_at(0, 0), maze_at(0, 9999), MAZE_NO_LIMIT, &turns));
  EXPECT(maze_fewest_turns(solver, grid, maze_at(0, 0), maze_at(0, 2), MAZE_NO_LIMIT, &turns) == MAZE_OK && turns == 2);
  maze_solver_free(solver);
  maze_grid_free(grid);
  return FINISH();
}

/* From rows of text to a route, in C. */
#include <stdio.h>
#include <stdlib.h>

#include "maze.h"

static void require(maze_status status) {
  if (status == MAZE_OK) return;
  fprintf(stderr, "%s\n", maze_status_string(status));
  exit(1);
}

int main(void) {
  const char rows[3][6] = {".#...", "...#.", "....."};
  const maze_cell start = maze_at(0, 4), goal = maze_at(0, 0);
  maze_grid *grid;
  maze_solver *solver;
  maze_options *options;
  maze_route *route;
  uint64_t steps;
  char moves[16];
  size_t needed;

  require(maze_grid_new(1, 1, &grid));
  require(maze_grid_load(grid, rows[0], 3, 5, sizeof rows[0], '#'));
  require(maze_solver_new(&solver));

  require(maze_fewest_steps(solver, grid, start, goal, &steps));
  printf("shortest: %d steps\n", (int)steps);

  require(maze_options_new(&options));
  require(maze_options_set_objective(options, MAZE_TURNS_THEN_STEPS));
  require(maze_route_new(&route));
  require(maze_solve(solver, grid, start, &goal, 1, options, route));
  require(maze_route_moves(route, moves, sizeof moves, &needed));
  printf("straightest: %s\n", moves);

  maze_route_free(route);
  maze_options_free(options);
  maze_solver_free(solver);
  maze_grid_free(grid);
  return 0;
}

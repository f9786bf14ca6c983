// HDU 1728 as a contest program, with the solving handed to the library.
#include <cstdio>

#include "maze.h"

char maze[128][128];
maze_grid *grid;
maze_solver *solver;

int main() {
  int cases, rows, cols, limit, x1, y1, x2, y2;
  if (maze_grid_new(1, 1, &grid) < 0 || maze_solver_new(&solver) < 0) return 2;
  if (scanf("%d", &cases) != 1) return 2;
  while (cases--) {
    if (scanf("%d %d", &rows, &cols) != 2 || rows > 128 || cols > 127) return 2;
    for (int row = 0; row < rows; row++)
      if (scanf("%127s", maze[row]) != 1) return 2;
    if (scanf("%d %d %d %d %d", &limit, &x1, &y1, &x2, &y2) != 5) return 2;
    // The problem counts from 1, and its x is the column.
    const maze_cell start = maze_at(y1 - 1, x1 - 1), goal = maze_at(y2 - 1, x2 - 1);
    uint64_t turns;
    if (maze_grid_load(grid, maze[0], rows, cols, sizeof maze[0], '*') < 0) return 2;
    puts(maze_fewest_turns(solver, grid, start, goal, limit, &turns) == MAZE_OK ? "yes" : "no");
  }
  maze_solver_free(solver);
  maze_grid_free(grid);
}

// POJ 3083 as a contest program, with the solving handed to the library.
#include <cstdio>
#include <cstring>

#include "maze.h"

char field[64][64];
maze_grid *grid;
maze_solver *solver;

maze_cell find(char mark, int height) {
  for (int row = 0; row < height; row++)
    if (const char *at = strchr(field[row], mark)) return maze_at(row, at - field[row]);
  return maze_at(-1, -1);
}

// The problem counts cells, which is one more than steps.
int cells(uint64_t steps) { return steps == MAZE_NO_LIMIT ? -1 : (int)steps + 1; }

int main() {
  int cases, width, height;
  if (maze_grid_new(1, 1, &grid) < 0 || maze_solver_new(&solver) < 0) return 2;
  if (scanf("%d", &cases) != 1) return 2;
  while (cases--) {
    if (scanf("%d %d", &width, &height) != 2 || width > 63 || height > 64) return 2;
    for (int row = 0; row < height; row++)
      if (scanf("%63s", field[row]) != 1) return 2;
    const maze_cell start = find('S', height), goal = find('E', height);
    uint64_t left, right, shortest;
    if (maze_grid_load(grid, field[0], height, width, sizeof field[0], '#') < 0) return 2;
    if (maze_walks_and_steps(solver, grid, start, goal, &left, &right, &shortest) < 0) return 2;
    printf("%d %d %d\n", cells(left), cells(right), cells(shortest));
  }
  maze_solver_free(solver);
  maze_grid_free(grid);
}

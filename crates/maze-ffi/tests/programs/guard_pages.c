/* A load reads each row and nothing else: the pages on both sides of every row would be a fault. */
#define _DEFAULT_SOURCE
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#include "expect.h"
#include "maze.h"

enum { ROWS = 3 };

static maze_grid *grid;

static void load(char *first, uint32_t cols, size_t stride) {
  uint16_t table[256] = {0};
  uint64_t cost;
  int row;
  table['.'] = 2;
  for (row = 0; row < ROWS; row++) memset(first + row * stride, '.', cols);
  first[stride + cols - 1] = '#';
  OK(maze_grid_load(grid, first, ROWS, cols, stride, '#'));
  EXPECT(maze_grid_get_cost(grid, maze_at(1, cols - 1), &cost) == MAZE_OK && cost == 0);
  OK(maze_grid_load_costs(grid, first, ROWS, cols, stride, table));
  EXPECT(maze_grid_get_cost(grid, maze_at(2, cols - 1), &cost) == MAZE_OK && cost == 2);
}

int main(void) {
  const size_t page = (size_t)sysconf(_SC_PAGESIZE);
  char *pages = mmap(NULL, (2 * ROWS + 1) * page, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  uint32_t cols;
  int row;
  for (row = 0; row < ROWS; row++) EXPECT(mprotect(pages + (2 * row + 1) * page, page, PROT_READ | PROT_WRITE) == 0);
  OK(maze_grid_new(1, 1, &grid));
  for (cols = 1; cols <= 200; cols++) {
    load(pages + page, cols, 2 * page);
    load(pages + 2 * page - cols, cols, 2 * page);
  }
  maze_grid_free(grid);
  return FINISH();
}

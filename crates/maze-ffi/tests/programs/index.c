/* The index and the matrix give the steps that a search gives. */
#include <string.h>

#include "expect.h"
#include "maze.h"

static const maze_cell cells[3] = {{0, 0}, {0, 2}, {0, 4}}, in_wall = {0, 1};
static maze_grid *grid;

static void indexes(void) {
  maze_index *index;
  maze_route *route;
  uint64_t steps;
  size_t bytes;
  char moves[8];
  EXPECT(maze_index_new(grid, 1, &index) == MAZE_ERROR_INDEX_TOO_LARGE && index == NULL);
  OK(maze_grid_set_cost(grid, cells[0], 2));
  REFUSED(INDEX_OF_COSTS, maze_index_new(grid, SIZE_MAX, &index));
  OK(maze_grid_set_cost(grid, cells[0], 1));
  OK(maze_index_new(grid, SIZE_MAX, &index));
  OK(maze_route_new(&route));

  /* It keeps the grid as it was. */
  OK(maze_grid_set_wall(grid, maze_at(1, 1), 1));
  EXPECT(maze_index_bytes(index, &bytes) == MAZE_OK && bytes > 0 && bytes < 10000);
  EXPECT(maze_index_steps(index, cells[0], cells[1], &steps) == MAZE_OK && steps == 4);
  EXPECT(maze_index_steps(index, cells[0], cells[2], &steps) == MAZE_NO_ROUTE && steps == UINT64_MAX);
  REFUSED(GOAL_IN_WALL, maze_index_steps(index, cells[0], in_wall, NULL));
  REFUSED(START_OUTSIDE, maze_index_route(index, maze_at(2, 0), cells[0], route));
  OK(maze_index_route(index, cells[0], cells[1], route));
  EXPECT(maze_route_moves(route, moves, sizeof moves, NULL) == MAZE_OK && strcmp(moves, "SEEN") == 0);
  EXPECT(maze_route_cost(route, &steps) == MAZE_OK && steps == 4);
  EXPECT(maze_index_route(index, cells[0], cells[2], route) == MAZE_NO_ROUTE);
  REFUSED(EMPTY_ROUTE, maze_route_steps(route, NULL));
  maze_route_free(route);
  maze_index_free(index);
}

static void matrices(void) {
  const uint32_t expected[6] = {0, 4, MAZE_UNREACHED, 4, 0, MAZE_UNREACHED};
  const maze_cell goals[2] = {{0, 0}, {1, 3}};
  maze_solver *solver;
  maze_cell fault;
  uint32_t steps[6];
  size_t needed;
  OK(maze_solver_new(&solver));
  EXPECT(maze_matrix(solver, grid, cells, 2, cells, 3, NULL, 0, &needed) == MAZE_ERROR_SHORT_BUFFER && needed == 6);
  OK(maze_matrix(solver, grid, cells, 2, cells, 3, steps, 6, NULL));
  EXPECT(memcmp(steps, expected, sizeof steps) == 0);
  EXPECT(maze_matrix(solver, grid, NULL, 0, cells, 3, NULL, 0, &needed) == MAZE_OK && needed == 0);
  EXPECT(maze_solver_fault(solver, &fault) == MAZE_NOTHING);
  REFUSED(GOAL_IN_WALL, maze_matrix(solver, grid, cells, 2, goals, 2, steps, 6, NULL));
  EXPECT(maze_solver_fault(solver, &fault) == MAZE_OK && fault.row == 1 && fault.col == 3);
  maze_solver_free(solver);
}

int main(void) {
  OK(maze_grid_new(1, 1, &grid));
  OK(maze_grid_load(grid, ".#.#." "...#.", 2, 5, 5, '#'));
  matrices();
  indexes();
  maze_grid_free(grid);
  return FINISH();
}

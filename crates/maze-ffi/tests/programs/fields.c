/* Fields, ranges and next moves keep to their options. The grid's costs are 1 9 1 over 2 2 2. */
#include <stdlib.h>
#include <string.h>

#include "expect.h"
#include "maze.h"

#define NONE MAZE_UNREACHED

static const maze_cell west = {0, 0}, east = {0, 2};
static maze_grid *grid;
static maze_solver *solver;
static maze_options *options;
static uint32_t *counts;

static void reset(void) {
  maze_options_free(options);
  OK(maze_options_new(&options));
  /* A new buffer, so that valgrind sees any count that is read before it is written. */
  free(counts);
  counts = malloc(24 * sizeof *counts);
}

static int counts_are(uint32_t a, uint32_t b, uint32_t c, uint32_t d, uint32_t e, uint32_t f) {
  const uint32_t expected[6] = {a, b, c, d, e, f};
  return memcmp(counts, expected, sizeof expected) == 0;
}

static void both_ways(void) {
  maze_heading move;
  reset();
  EXPECT(maze_field_from(solver, grid, &west, 1, NULL, counts, 6, NULL) == MAZE_OK && counts_are(0, 9, 7, 2, 4, 6));
  EXPECT(maze_next_move_from(grid, &west, 1, NULL, counts, 6, east, &move) == MAZE_OK && move == MAZE_SOUTH);
  EXPECT(maze_field_to(solver, grid, &west, 1, NULL, counts, 6, NULL) == MAZE_OK && counts_are(0, 1, 7, 1, 3, 5));
  EXPECT(maze_next_move_to(grid, &west, 1, NULL, counts, 6, maze_at(1, 1), &move) == MAZE_OK && move == MAZE_WEST);
  EXPECT(maze_next_move_to(grid, &west, 1, NULL, counts, 6, west, &move) == MAZE_NOTHING && move == MAZE_HEADING_NONE);
  REFUSED(CELL_OUTSIDE, maze_next_move_to(grid, &west, 1, NULL, counts, 6, maze_at(2, 0), &move));
}

static void headings(void) {
  maze_heading move;
  reset();
  OK(maze_options_set_turn_cost(options, 2));
  OK(maze_heading_fields_to(solver, grid, &east, 1, options, counts, 24, NULL));
  EXPECT(counts[0] == 12 && counts[6] == 10 && counts[12] == 11 && counts[18] == 13);
  OK(maze_next_move_facing(grid, &east, 1, options, counts, 24, west, MAZE_WEST, &move));
  EXPECT(move == MAZE_SOUTH);
  REFUSED(NEEDS_HEADINGS, maze_next_move_to(grid, &east, 1, options, counts, 6, west, &move));
  OK(maze_options_set_facing(options, MAZE_EAST));
  OK(maze_heading_fields_from(solver, grid, &west, 1, options, counts, 24, NULL));
  EXPECT(counts[0] == 2 && counts[6] == 0 && counts[12] == 2 && counts[18] == 4);
}

static void limits(void) {
  const maze_cell ends[2] = {{0, 0}, {0, 2}};
  const uint32_t own_costs[2] = {3, 0};
  maze_reached reached[6];
  size_t needed, item;
  reset();
  OK(maze_options_set_max_cost(options, 4));
  OK(maze_options_set_own_costs(options, own_costs, 2));
  OK(maze_field_from(solver, grid, ends, 2, options, counts, 6, NULL));
  EXPECT(counts_are(3, NONE, 0, NONE, 4, 2));
  EXPECT(maze_within_from(solver, grid, ends, 2, options, reached, 6, &needed) == MAZE_OK && needed == 4);
  for (item = 0; item < needed; item++)
    EXPECT(reached[item].cost == counts[reached[item].cell.row * 3 + reached[item].cell.col]);
  EXPECT(maze_within_to(solver, grid, ends, 2, options, reached, 6, &needed) == MAZE_OK && needed == 6);

  REFUSED(BAD_SIZE, maze_field_from(solver, grid, ends, 1, options, counts, 6, NULL));
  REFUSED(BAD_OPTION, maze_count(solver, grid, west, ends, 2, options, NULL));
  OK(maze_options_set_own_costs(options, NULL, 0));
  OK(maze_count(solver, grid, west, ends, 2, options, NULL));
}

static void repairs(void) {
  const maze_cell middle = {1, 1}, outside = {2, 0};
  reset();
  OK(maze_field_from(solver, grid, &west, 1, NULL, counts, 6, NULL));
  OK(maze_grid_set_wall(grid, middle, 1));
  OK(maze_repair_field_from(solver, grid, &west, 1, NULL, &middle, 1, counts, 6));
  EXPECT(counts_are(0, 9, 10, 2, NONE, 12));
  OK(maze_field_to(solver, grid, &west, 1, NULL, counts, 6, NULL));
  OK(maze_grid_set_wall(grid, middle, 0));
  OK(maze_repair_field_to(solver, grid, &west, 1, NULL, &middle, 1, counts, 6));
  EXPECT(counts_are(0, 1, 7, 1, 3, 5));
  REFUSED(CELL_OUTSIDE, maze_repair_field_to(solver, grid, &west, 1, NULL, &outside, 1, counts, 6));
  REFUSED(SHORT_BUFFER, maze_repair_field_to(solver, grid, &west, 1, NULL, &middle, 1, counts, 5));
  REFUSED(BAD_SIZE, maze_repair_field_to(solver, grid, &west, 1, NULL, &middle, 1, counts, 7));
}

static void refusals(void) {
  const uint32_t nearly_all = UINT32_MAX - 8;
  maze_cell fault;
  reset();
  OK(maze_options_set_max_turns(options, 3));
  REFUSED(BAD_OPTION, maze_field_to(solver, grid, &west, 1, options, counts, 6, NULL));
  reset();
  OK(maze_options_set_objective(options, MAZE_STEPS_THEN_TURNS));
  REFUSED(BAD_OPTION, maze_field_to(solver, grid, &west, 1, options, counts, 6, NULL));
  reset();
  EXPECT(maze_field_to(solver, grid, NULL, 0, options, counts, 6, NULL) == MAZE_OK && counts[0] == MAZE_UNREACHED);
  OK(maze_options_set_own_costs(options, &nearly_all, 1));
  REFUSED(COST_OVERFLOW, maze_field_from(solver, grid, &west, 1, options, counts, 6, NULL));
  EXPECT(maze_solver_fault(solver, &fault) == MAZE_OK && fault.row == 0 && fault.col == 1);
}

int main(void) {
  const uint16_t costs[6] = {1, 9, 1, 2, 2, 2};
  OK(maze_grid_new(2, 3, &grid));
  OK(maze_grid_set_costs(grid, costs, 6));
  OK(maze_solver_new(&solver));
  both_ways();
  headings();
  limits();
  repairs();
  refusals();
  free(counts);
  maze_options_free(options);
  maze_solver_free(solver);
  maze_grid_free(grid);
  return FINISH();
}

/* Every call refuses null pointers, bad enums, short buffers and bad sizes with a status. */
#include "expect.h"
#include "maze.h"

/* EACH(n) repeats a call n times, and each time a different one of its pointers P is null. */
#define EACH(pointers) for (nulled = 0; nulled < (pointers); nulled++)
#define P(number, pointer) (nulled == (number) ? NULL : (pointer))

static maze_grid *grid, *new_grid;
static maze_solver *solver, *new_solver;
static maze_options *options, *new_options;
static maze_route *route, *new_route;
static maze_reader *reader, *new_reader;
static maze_index *an_index, *new_index;
static maze_parser *parser, *new_parser;
static const uint16_t costs[256] = {1};
static const maze_cell here = {0, 0}, there = {0, 2}, in_wall = {0, 3};
static maze_cell cells[3];
static maze_case next;
static maze_reached reached[4];
static maze_heading heading;
static uint64_t count, left, right;
static uint32_t side, other_side, field[4];
static size_t needed;
static char moves[3];
static uint8_t flags[4];
static uint16_t saved_costs[4];
static int wall, nulled;

static int64_t fail(void *context, char *buffer, size_t capacity) {
  (void)buffer;
  return context ? (int64_t)capacity + 1 : -1;
}

static void short_buffers(void) {
  EXPECT(maze_route_corners(route, cells, 1, &needed) == MAZE_ERROR_SHORT_BUFFER && needed == 2);
  EXPECT(maze_route_cells(route, NULL, 0, &needed) == MAZE_ERROR_SHORT_BUFFER && needed == 3);
  EXPECT(maze_route_moves(route, moves, 2, &needed) == MAZE_ERROR_SHORT_BUFFER && needed == 3);
  EXPECT(maze_grid_starts(grid, cells, 0, &needed) == MAZE_ERROR_SHORT_BUFFER && needed == 1);
  EXPECT(maze_grid_goals(grid, cells, 0, &needed) == MAZE_ERROR_SHORT_BUFFER && needed == 1);
  EXPECT(maze_field_from(solver, grid, &here, 1, NULL, field, 3, &needed) == MAZE_ERROR_SHORT_BUFFER && needed == 4);
  EXPECT(maze_heading_fields_to(solver, grid, &here, 1, NULL, field, 4, &needed) == MAZE_ERROR_SHORT_BUFFER && needed == 16);
  EXPECT(maze_within_to(solver, grid, &here, 1, NULL, reached, 2, &needed) == MAZE_ERROR_SHORT_BUFFER && needed == 3);
  REFUSED(SHORT_BUFFER, maze_next_move_to(grid, &here, 1, NULL, field, 3, there, &heading));
  REFUSED(SHORT_BUFFER, maze_next_move_facing(grid, &here, 1, NULL, field, 4, there, MAZE_EAST, &heading));
}

static void null_pointers(void) {
  EACH(1) REFUSED(NULL, maze_grid_new(1, 1, P(0, &new_grid)));
  EACH(1) REFUSED(NULL, maze_solver_new(P(0, &new_solver)));
  EACH(1) REFUSED(NULL, maze_options_new(P(0, &new_options)));
  EACH(1) REFUSED(NULL, maze_route_new(P(0, &new_route)));
  EACH(2) REFUSED(NULL, maze_grid_load(P(0, grid), P(1, ".."), 1, 2, 2, '#'));
  EACH(2) REFUSED(NULL, maze_grid_parse(P(0, grid), P(1, ".."), 2, NULL, MAZE_SEPARATOR_AUTO, NULL));
  EACH(1) REFUSED(NULL, maze_grid_size(P(0, grid), &side, &other_side));
  EACH(2) REFUSED(NULL, maze_grid_get_wall(P(0, grid), here, P(1, &wall)));
  EACH(1) REFUSED(NULL, maze_grid_set_wall(P(0, grid), here, 0));
  EACH(2) REFUSED(NULL, maze_grid_starts(P(0, grid), P(1, cells), 3, &needed));
  EACH(2) REFUSED(NULL, maze_grid_goals(P(0, grid), P(1, cells), 3, &needed));
  EACH(1) REFUSED(NULL, maze_options_set_objective(P(0, options), MAZE_STEPS));
  EACH(1) REFUSED(NULL, maze_options_set_turn_cost(P(0, options), 1));
  EACH(1) REFUSED(NULL, maze_options_set_max_turns(P(0, options), 1));
  EACH(1) REFUSED(NULL, maze_options_set_facing(P(0, options), MAZE_EAST));
  EACH(1) REFUSED(NULL, maze_options_set_end_facing(P(0, options), MAZE_EAST));
  EACH(1) REFUSED(NULL, maze_options_set_closest(P(0, options), 1));
  EACH(1) REFUSED(NULL, maze_route_steps(P(0, route), &count));
  EACH(1) REFUSED(NULL, maze_route_turns(P(0, route), &count));
  EACH(2) REFUSED(NULL, maze_route_corners(P(0, route), P(1, cells), 3, &needed));
  EACH(2) REFUSED(NULL, maze_route_cells(P(0, route), P(1, cells), 3, &needed));
  EACH(2) REFUSED(NULL, maze_route_moves(P(0, route), P(1, moves), 3, &needed));
  EACH(2) REFUSED(NULL, maze_route_check(P(0, route), P(1, grid), NULL));
  EACH(2) REFUSED(NULL, maze_route_check_after(P(0, route), P(1, grid), 1, NULL));
  EACH(2) REFUSED(NULL, maze_grid_copy(P(0, grid), P(1, grid)));
  EACH(2) REFUSED(NULL, maze_grid_for_unit(P(0, grid), 1, P(1, grid)));
  EACH(2) REFUSED(NULL, maze_grid_for_radius(P(0, grid), 0, P(1, grid)));
  EACH(2) REFUSED(NULL, maze_grid_get_walls(P(0, grid), P(1, flags), 4, &needed));
  EACH(2) REFUSED(NULL, maze_grid_get_costs(P(0, grid), P(1, saved_costs), 4, &needed));
  EACH(2) REFUSED(NULL, maze_grid_set_cells(P(0, grid), P(1, flags), NULL, 4));
  EACH(2) REFUSED(NULL, maze_fewest_steps(P(0, solver), P(1, grid), here, there, &count));
  EACH(2) REFUSED(NULL, maze_fewest_turns(P(0, solver), P(1, grid), here, there, 1, &count));
  EACH(2) REFUSED(NULL, maze_follow_wall(P(0, solver), P(1, grid), here, there, MAZE_EAST, MAZE_LEFT, &count));
  EACH(2) REFUSED(NULL, maze_walks_and_steps(P(0, solver), P(1, grid), here, there, &left, &right, &count));
  EACH(4) REFUSED(NULL, maze_solve(P(0, solver), P(1, grid), here, P(2, &there), 1, NULL, P(3, route)));
  EACH(3) REFUSED(NULL, maze_walk(P(0, solver), P(1, grid), here, there, MAZE_EAST, MAZE_LEFT, P(2, route)));
  EACH(2) REFUSED(NULL, maze_reader_from_memory(MAZE_POJ3083, P(0, "0"), 1, P(1, &new_reader)));
  EACH(2) REFUSED(NULL, maze_reader_from_callback(MAZE_POJ3083, P(0, fail), NULL, P(1, &new_reader)));
  EACH(3) REFUSED(NULL, maze_reader_next(P(0, reader), P(1, grid), P(2, &next), NULL));
  EACH(2) REFUSED(NULL, maze_grid_set_walls(P(0, grid), P(1, &here), 1, 0));
  EACH(3) REFUSED(NULL, maze_grid_load_costs(P(0, grid), P(1, ".."), 1, 2, 2, P(2, costs)));
  EACH(2) REFUSED(NULL, maze_grid_set_costs(P(0, grid), P(1, costs), 4));
  EACH(1) REFUSED(NULL, maze_grid_set_cost(P(0, grid), here, 1));
  EACH(1) REFUSED(NULL, maze_grid_get_cost(P(0, grid), here, &count));
  EACH(2) REFUSED(NULL, maze_grid_has_costs(P(0, grid), P(1, &wall)));
  EACH(1) REFUSED(NULL, maze_route_cost(P(0, route), &count));
  EACH(1) REFUSED(NULL, maze_grid_new_thin(1, 1, P(0, &new_grid)));
  EACH(2) REFUSED(NULL, maze_grid_new_lattice(P(0, grid), P(1, &new_grid)));
  EACH(2) REFUSED(NULL, maze_grid_new_from_lattice(P(0, grid), P(1, &new_grid)));
  EACH(2) REFUSED(NULL, maze_grid_has_thin_walls(P(0, grid), P(1, &wall)));
  EACH(1) REFUSED(NULL, maze_grid_set_side_wall(P(0, grid), here, MAZE_EAST, 1));
  EACH(2) REFUSED(NULL, maze_grid_get_side_wall(P(0, grid), here, MAZE_EAST, P(1, &wall)));
  EACH(2) REFUSED(NULL, maze_grid_can_step(P(0, grid), here, MAZE_EAST, P(1, &wall)));
  EACH(3) REFUSED(NULL, maze_grid_doors(P(0, grid), P(1, &cells[0]), P(2, &cells[1])));
  EACH(1) REFUSED(NULL, maze_parser_new(P(0, &new_parser)));
  EACH(1) REFUSED(NULL, maze_parser_set_walls(P(0, parser), "#"));
  EACH(1) REFUSED(NULL, maze_parser_set_start(P(0, parser), "S"));
  EACH(1) REFUSED(NULL, maze_parser_set_goal(P(0, parser), "E"));
  EACH(1) REFUSED(NULL, maze_parser_set_separator(P(0, parser), MAZE_SEPARATOR_TAB));
  EACH(1) REFUSED(NULL, maze_parser_set_lines(P(0, parser), 1, 2));
  EACH(1) REFUSED(NULL, maze_parser_set_costs(P(0, parser), 1));
  EACH(3) REFUSED(NULL, maze_parser_read(P(0, parser), P(1, grid), P(2, ".."), 2, NULL));
  EACH(2) REFUSED(NULL, maze_parser_notes(P(0, parser), P(1, moves), 3, &needed));
  EACH(2) REFUSED(NULL, maze_index_new(P(0, grid), SIZE_MAX, P(1, &new_index)));
  EACH(1) REFUSED(NULL, maze_index_bytes(P(0, an_index), &needed));
  EACH(1) REFUSED(NULL, maze_index_steps(P(0, an_index), here, there, &count));
  EACH(2) REFUSED(NULL, maze_index_route(P(0, an_index), here, there, P(1, route)));
  EACH(5) REFUSED(NULL, maze_matrix(P(0, solver), P(1, grid), P(2, &here), 1, P(3, &there), 1, P(4, field), 4, &needed));
  EACH(2) REFUSED(NULL, maze_solver_fault(P(0, solver), P(1, cells)));
  EACH(4) REFUSED(NULL, maze_field_from(P(0, solver), P(1, grid), P(2, &here), 1, NULL, P(3, field), 4, &needed));
  EACH(5) REFUSED(NULL, maze_repair_field_to(P(0, solver), P(1, grid), P(2, &here), 1, NULL, P(3, &here), 1, P(4, field), 4));
  EACH(5) REFUSED(NULL, maze_repair_field_from(P(0, solver), P(1, grid), P(2, &here), 1, NULL, P(3, &here), 1, P(4, field), 4));
  EACH(4) REFUSED(NULL, maze_field_to(P(0, solver), P(1, grid), P(2, &here), 1, NULL, P(3, field), 4, &needed));
  EACH(4) REFUSED(NULL, maze_heading_fields_from(P(0, solver), P(1, grid), P(2, &here), 1, NULL, P(3, field), 4, &needed));
  EACH(4) REFUSED(NULL, maze_heading_fields_to(P(0, solver), P(1, grid), P(2, &here), 1, NULL, P(3, field), 4, &needed));
  EACH(4) REFUSED(NULL, maze_within_from(P(0, solver), P(1, grid), P(2, &here), 1, NULL, P(3, reached), 4, &needed));
  EACH(4) REFUSED(NULL, maze_within_to(P(0, solver), P(1, grid), P(2, &here), 1, NULL, P(3, reached), 4, &needed));
  EACH(4) REFUSED(NULL, maze_next_move_from(P(0, grid), P(1, &here), 1, NULL, P(2, field), 4, here, P(3, &heading)));
  EACH(4) REFUSED(NULL, maze_next_move_to(P(0, grid), P(1, &here), 1, NULL, P(2, field), 4, here, P(3, &heading)));
  EACH(4) REFUSED(NULL, maze_next_move_facing(P(0, grid), P(1, &here), 1, NULL, P(2, field), 4, here, MAZE_EAST, P(3, &heading)));
  EACH(3) REFUSED(NULL, maze_count(P(0, solver), P(1, grid), here, P(2, &there), 1, NULL, &count));
  EACH(1) REFUSED(NULL, maze_options_set_max_cost(P(0, options), 1));
  EACH(1) REFUSED(NULL, maze_options_set_open_ends(P(0, options), 1));
  EACH(2) REFUSED(NULL, maze_options_set_own_costs(P(0, options), P(1, field), 1));
  EACH(1) REFUSED(NULL, maze_solver_scratch_bytes(P(0, solver), &needed));
  EACH(1) REFUSED(NULL, maze_solver_release_scratch(P(0, solver)));
  EACH(2) REFUSED(NULL, maze_solver_last_plan(P(0, solver), P(1, moves), 3, &needed));
  maze_index_free(NULL);
  maze_parser_free(NULL);
  maze_grid_free(NULL);
  maze_solver_free(NULL);
  maze_options_free(NULL);
  maze_route_free(NULL);
  maze_reader_free(NULL);
}

static void unwanted_counts(void) {
  OK(maze_grid_size(grid, NULL, NULL));
  OK(maze_fewest_steps(solver, grid, here, there, NULL));
  OK(maze_fewest_turns(solver, grid, here, there, 0, NULL));
  OK(maze_follow_wall(solver, grid, here, there, MAZE_EAST, MAZE_LEFT, NULL));
  EXPECT(maze_walks_and_steps(solver, grid, here, there, NULL, &right, NULL) == MAZE_OK && right == 2);
  EXPECT(maze_walks_and_steps(solver, grid, here, there, &left, NULL, NULL) == MAZE_OK && left == 2);
  EXPECT(maze_route_moves(route, moves, 3, NULL) == MAZE_OK && moves[1] == 'E');
  REFUSED(SHORT_BUFFER, maze_route_cells(route, cells, 2, NULL));
  EXPECT(maze_field_from(solver, grid, &here, 1, NULL, field, 4, NULL) == MAZE_OK && field[2] == 2);
  REFUSED(GOAL_IN_WALL, maze_fewest_steps(solver, grid, here, in_wall, NULL));
}

static void bad_enums(void) {
  count = 0;
  REFUSED(BAD_ENUM, maze_follow_wall(solver, grid, here, there, MAZE_LEFT, MAZE_EAST, &count));
  EXPECT(count == UINT64_MAX);
  REFUSED(BAD_ENUM, maze_follow_wall(solver, grid, here, there, MAZE_WEST + 1, MAZE_LEFT, &count));
  REFUSED(BAD_ENUM, maze_walk(solver, grid, here, there, MAZE_EAST, MAZE_RIGHT + 1, route));
  REFUSED(BAD_ENUM, maze_walk(solver, grid, here, there, UINT32_MAX, MAZE_RIGHT, route));
  REFUSED(BAD_ENUM, maze_options_set_objective(options, 0));
  REFUSED(BAD_ENUM, maze_options_set_facing(options, MAZE_LEFT));
  REFUSED(BAD_ENUM, maze_options_set_end_facing(options, 5));
  REFUSED(BAD_ENUM, maze_grid_parse(grid, ".", 1, NULL, ',', NULL));
  REFUSED(BAD_ENUM, maze_parser_set_separator(parser, ','));
  REFUSED(BAD_ENUM, maze_grid_set_side_wall(grid, here, MAZE_HEADING_NONE, 1));
  REFUSED(BAD_ENUM, maze_grid_can_step(grid, here, MAZE_LEFT, &wall));
  REFUSED(BAD_ENUM, maze_reader_from_memory(3083, "0", 1, &new_reader));
  REFUSED(BAD_ENUM, maze_reader_from_callback(0, fail, NULL, &new_reader));
}

static void bad_sizes(void) {
  new_grid = grid;
  EXPECT(maze_grid_new(0, 1, &new_grid) == MAZE_ERROR_BAD_SIZE && new_grid == NULL);
  REFUSED(BAD_SIZE, maze_grid_new(1, 1048577, &new_grid));
  REFUSED(BAD_SIZE, maze_grid_new(32768, 32769, &new_grid));
  REFUSED(BAD_SIZE, maze_grid_load(grid, "..", 0, 2, 2, '#'));
  REFUSED(BAD_SIZE, maze_grid_load(grid, "....", 2, 2, 1, '#'));
  REFUSED(BAD_SIZE, maze_grid_load(grid, "....", 3, 1, SIZE_MAX / 2, '#'));
  REFUSED(BAD_SIZE, maze_grid_parse(grid, ".", SIZE_MAX, NULL, MAZE_SEPARATOR_AUTO, NULL));
  REFUSED(BAD_SIZE, maze_solve(solver, grid, here, &there, SIZE_MAX, NULL, route));
  REFUSED(BAD_SIZE, maze_field_from(solver, grid, &here, 1, NULL, field, SIZE_MAX, &needed));
  REFUSED(BAD_SIZE, maze_reader_from_memory(MAZE_POJ3083, "0", SIZE_MAX, &new_reader));
  REFUSED(BAD_SIZE, maze_grid_load_costs(grid, "....", 2, 2, 1, costs));
  REFUSED(BAD_SIZE, maze_grid_set_costs(grid, costs, 3));
  REFUSED(BAD_SIZE, maze_grid_set_costs(grid, costs, 5));
  REFUSED(BAD_SIZE, maze_grid_new_thin(1, 600000, &new_grid));
  REFUSED(BAD_SIZE, maze_grid_new_from_lattice(grid, &new_grid));
  EXPECT(maze_grid_size(grid, &side, &other_side) == MAZE_OK && side == 1 && other_side == 4);
}

static void bad_queries(void) {
  REFUSED(START_OUTSIDE, maze_fewest_steps(solver, grid, maze_at(-1, 0), there, &count));
  REFUSED(GOAL_OUTSIDE, maze_fewest_steps(solver, grid, here, maze_at(0, (int64_t)1 << 32), &count));
  REFUSED(START_IN_WALL, maze_fewest_turns(solver, grid, in_wall, there, 1, &count));
  REFUSED(GOAL_IN_WALL, maze_solve(solver, grid, here, &in_wall, 1, NULL, route));
  REFUSED(EMPTY_ROUTE, maze_route_cells(route, cells, 3, &needed));
  REFUSED(CELL_OUTSIDE, maze_grid_set_wall(grid, maze_at(1, 0), 1));
  REFUSED(CELL_OUTSIDE, maze_grid_get_wall(grid, maze_at(0, 4), &wall));
  REFUSED(CELL_OUTSIDE, maze_grid_get_cost(grid, maze_at(0, 4), &count));
  REFUSED(CELL_OUTSIDE, maze_grid_get_side_wall(grid, maze_at(0, 4), MAZE_WEST, &wall));
  REFUSED(BAD_COST, maze_grid_set_cost(grid, here, 0));
  REFUSED(BAD_COST, maze_grid_set_cost(grid, here, 65537));
  REFUSED(NO_THIN_WALLS, maze_grid_set_side_wall(grid, here, MAZE_EAST, 1));
  REFUSED(NOT_UTF8, maze_grid_parse(grid, ".", 1, "\xdb", MAZE_SEPARATOR_AUTO, NULL));
  REFUSED(NO_GOAL, maze_solve(solver, grid, here, NULL, 0, NULL, route));
  REFUSED(BAD_SIZE, maze_grid_for_unit(grid, 0, grid));
  REFUSED(BAD_SIZE, maze_grid_for_radius(grid, -0.5, grid));
  REFUSED(SHORT_BUFFER, maze_grid_set_cells(grid, flags, NULL, 3));
  flags[0] = 8;
  REFUSED(BAD_ENUM, maze_grid_set_cells(grid, flags, NULL, 4));
  REFUSED(COST_OVERFLOW, maze_options_set_turn_cost(options, (uint64_t)UINT32_MAX + 1));
  REFUSED(READ, maze_reader_next(reader, grid, &next, NULL));
  OK(maze_reader_from_callback(MAZE_HDU1728, fail, &next, &new_reader));
  REFUSED(READ, maze_reader_next(new_reader, grid, &next, NULL));
  maze_reader_free(new_reader);
}

int main(void) {
  OK(maze_grid_new(1, 1, &grid));
  OK(maze_grid_parse(grid, "S.E#", 4, NULL, MAZE_SEPARATOR_AUTO, NULL));
  OK(maze_solver_new(&solver));
  OK(maze_options_new(&options));
  OK(maze_route_new(&route));
  OK(maze_parser_new(&parser));
  OK(maze_index_new(grid, SIZE_MAX, &an_index));
  OK(maze_reader_from_callback(MAZE_POJ3083, fail, NULL, &reader));
  OK(maze_solve(solver, grid, here, &there, 1, NULL, route));
  short_buffers();
  unwanted_counts();
  null_pointers();
  bad_enums();
  bad_sizes();
  bad_queries();
  maze_index_free(an_index);
  maze_parser_free(parser);
  maze_reader_free(reader);
  maze_route_free(route);
  maze_options_free(options);
  maze_solver_free(solver);
  maze_grid_free(grid);
  return FINISH();
}

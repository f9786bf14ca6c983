/* Each call gives the right answer, through the right status. */
#include <string.h>

#include "expect.h"
#include "maze.h"

static maze_grid *grid;
static maze_solver *solver;
static maze_route *route;

static void parse(const char *text) {
  OK(maze_grid_parse(grid, text, strlen(text), NULL, MAZE_SEPARATOR_AUTO, NULL));
}

static int is_at(maze_cell cell, uint32_t row, uint32_t col) { return cell.row == row && cell.col == col; }

static int moves_are(const char *expected) {
  char moves[32];
  size_t needed;
  return maze_route_moves(route, moves, sizeof moves, &needed) == MAZE_OK &&
         needed == strlen(expected) + 1 && strcmp(moves, expected) == 0;
}

static void counts(void) {
  const maze_cell start = maze_at(0, 4), goal = maze_at(0, 0);
  uint64_t count, left, right;
  parse("E#..S\n...#.\n.....\n");
  EXPECT(maze_fewest_steps(solver, grid, start, goal, &count) == MAZE_OK && count == 6);
  EXPECT(maze_fewest_turns(solver, grid, start, goal, MAZE_NO_LIMIT, &count) == MAZE_OK && count == 2);
  EXPECT(maze_fewest_turns(solver, grid, start, goal, 1, &count) == MAZE_NO_ROUTE && count == UINT64_MAX);
  EXPECT(maze_follow_wall(solver, grid, start, goal, MAZE_SOUTH, MAZE_LEFT, &count) == MAZE_OK && count == 8);
  OK(maze_walks_and_steps(solver, grid, start, goal, &left, &right, &count));
  EXPECT(left == 8 && right == 6 && count == 6);

  parse("...\n...\n...\n");
  EXPECT(maze_walks_and_steps(solver, grid, goal, maze_at(1, 1), &left, &right, &count) == MAZE_LOOPS);
  EXPECT(left == UINT64_MAX && right == UINT64_MAX && count == 2);
  EXPECT(maze_walk(solver, grid, goal, maze_at(1, 1), MAZE_EAST, MAZE_LEFT, route) == MAZE_LOOPS);
  OK(maze_walk(solver, grid, goal, maze_at(1, 2), MAZE_EAST, MAZE_LEFT, route));
  EXPECT(moves_are("EES"));
}

static void routes(void) {
  maze_options *options;
  maze_cell start, goals[2], cells[9];
  size_t needed;
  uint64_t turns;
  parse("E#..S\n...#.\n.....\n");
  OK(maze_grid_starts(grid, &start, 1, &needed));
  EXPECT(maze_grid_goals(grid, goals, 2, &needed) == MAZE_OK && needed == 1 && is_at(goals[0], 0, 0));
  OK(maze_options_new(&options));
  OK(maze_options_set_turn_cost(options, 3));
  OK(maze_options_set_facing(options, MAZE_SOUTH));
  OK(maze_options_set_end_facing(options, MAZE_EAST));
  OK(maze_solve(solver, grid, start, goals, 1, options, route));
  EXPECT(moves_are("SSWWWWNN") && maze_route_turns(route, &turns) == MAZE_OK && turns == 3);
  EXPECT(maze_route_corners(route, cells, 9, &needed) == MAZE_OK && needed == 4 && is_at(cells[2], 2, 0));
  EXPECT(maze_route_cells(route, cells, 9, &needed) == MAZE_OK && needed == 9 && is_at(cells[3], 2, 3));

  OK(maze_route_check(route, grid, NULL));
  OK(maze_grid_set_wall(grid, maze_at(1, 0), 1));
  EXPECT(maze_route_check(route, grid, cells) == MAZE_BLOCKED && is_at(cells[0], 1, 0));
  EXPECT(maze_solve(solver, grid, start, goals, 1, options, route) == MAZE_NO_ROUTE);
  REFUSED(EMPTY_ROUTE, maze_route_turns(route, &turns));
  OK(maze_options_set_closest(options, 1));
  OK(maze_options_set_max_turns(options, 1));
  EXPECT(maze_solve(solver, grid, start, goals, 1, options, route) == MAZE_CLOSEST && moves_are(""));

  goals[1] = maze_at(0, 2);
  EXPECT(maze_solve(solver, grid, start, goals, 2, NULL, route) == MAZE_OK && moves_are("WW"));
  maze_options_free(options);
}

static void terrain(void) {
  const uint16_t costs[6] = {1, 9, 1, 2, 2, 2};
  const maze_cell start = maze_at(0, 0), goal = maze_at(0, 2);
  maze_options *options;
  uint64_t cost;
  OK(maze_grid_load(grid, "......", 2, 3, 3, '#'));
  OK(maze_grid_set_costs(grid, costs, 6));
  EXPECT(maze_solve(solver, grid, start, &goal, 1, NULL, route) == MAZE_OK && moves_are("SEEN"));
  EXPECT(maze_route_cost(route, &cost) == MAZE_OK && cost == 7);
  EXPECT(maze_fewest_steps(solver, grid, start, goal, &cost) == MAZE_OK && cost == 2);

  OK(maze_options_new(&options));
  EXPECT(maze_count(solver, grid, start, &goal, 1, options, &cost) == MAZE_OK && cost == 7);
  OK(maze_options_set_turn_cost(options, 1));
  OK(maze_solve(solver, grid, start, &goal, 1, options, route));
  EXPECT(maze_route_cost(route, &cost) == MAZE_OK && cost == 9);
  OK(maze_options_set_objective(options, MAZE_COST));
  OK(maze_options_set_max_turns(options, 1));
  REFUSED(TURN_LIMIT_ON_COSTS, maze_solve(solver, grid, start, &goal, 1, options, route));
  OK(maze_options_set_max_turns(options, MAZE_NO_LIMIT));
  OK(maze_options_set_max_cost(options, 6));
  EXPECT(maze_count(solver, grid, start, &goal, 1, options, &cost) == MAZE_NO_ROUTE);

  OK(maze_options_set_max_cost(options, 7));
  OK(maze_grid_set_wall(grid, goal, 1));
  REFUSED(GOAL_IN_WALL, maze_count(solver, grid, start, &goal, 1, options, &cost));
  OK(maze_options_set_open_ends(options, 1));
  EXPECT(maze_count(solver, grid, start, &goal, 1, options, &cost) == MAZE_OK && cost == 7);
  maze_options_free(options);
}

static void thin_walls(void) {
  const maze_cell goal = maze_at(0, 1);
  maze_cell blocked;
  parse("+--+--+\n|S |E |\n+  +  +\n|     |\n+--+--+\n");
  EXPECT(maze_solve(solver, grid, maze_at(0, 0), &goal, 1, NULL, route) == MAZE_OK && moves_are("SEN"));
  OK(maze_grid_set_side_wall(grid, goal, MAZE_SOUTH, 1));
  EXPECT(maze_route_check(route, grid, &blocked) == MAZE_BLOCKED && is_at(blocked, 0, 1));
}

static void scratch(void) {
  char plan[64];
  size_t bytes;
  EXPECT(maze_solver_last_plan(solver, plan, sizeof plan, NULL) == MAZE_OK && plan[0] != '\0');
  EXPECT(maze_solver_scratch_bytes(solver, &bytes) == MAZE_OK && bytes > 0);
  OK(maze_solver_release_scratch(solver));
  EXPECT(maze_solver_scratch_bytes(solver, &bytes) == MAZE_OK && bytes == 0);
}

static void grids_and_fields(void) {
  const maze_cell start = maze_at(0, 0);
  maze_parse_error error;
  uint32_t rows, cols, field[4];
  size_t needed;
  int wall;
  OK(maze_grid_parse(grid, "S;1\n0;0", 7, "1", MAZE_SEPARATOR_SEMICOLON, NULL));
  REFUSED(PARSE, maze_grid_parse(grid, "S..\n.?E", 7, NULL, MAZE_SEPARATOR_AUTO, &error));
  EXPECT(error.case_number == 0 && error.line == 2 && error.column == 2 && strstr(error.message, "'?'"));
  EXPECT(maze_grid_size(grid, &rows, &cols) == MAZE_OK && rows == 2 && cols == 2);
  EXPECT(maze_grid_get_wall(grid, maze_at(0, 1), &wall) == MAZE_OK && wall == 1);
  OK(maze_field_from(solver, grid, &start, 1, NULL, field, 4, &needed));
  EXPECT(field[0] == 0 && field[1] == MAZE_UNREACHED && field[2] == 1 && field[3] == 2);
  OK(maze_grid_load(grid, "..", 1, 2, 2, '#'));
  EXPECT(maze_grid_starts(grid, NULL, 0, &needed) == MAZE_OK && needed == 0);
}

static void readers(void) {
  const char text[] = "2\n1 2\n..\n7 2 1 1 1\n1 2\n.x\n";
  maze_reader *reader;
  maze_case next;
  maze_parse_error error;
  OK(maze_reader_from_memory(MAZE_HDU1728, text, sizeof text - 1, &reader));
  EXPECT(maze_reader_next(reader, grid, &next, &error) == MAZE_OK && next.max_turns == 7 && is_at(next.start, 0, 1));
  REFUSED(PARSE, maze_reader_next(reader, grid, &next, &error));
  EXPECT(error.case_number == 2 && error.line == 6 && error.column == 2);
  maze_reader_free(reader);
  OK(maze_reader_from_memory(MAZE_POJ3083, "0", 1, &reader));
  EXPECT(maze_reader_next(reader, grid, &next, NULL) == MAZE_END_OF_INPUT);
  maze_reader_free(reader);
}

int main(void) {
  maze_status status;
  OK(maze_grid_new(1, 1, &grid));
  OK(maze_solver_new(&solver));
  OK(maze_route_new(&route));
  counts();
  routes();
  terrain();
  thin_walls();
  scratch();
  grids_and_fields();
  readers();
  EXPECT(strcmp(maze_version(), MAZE_VERSION) == 0 && maze_version_number() == MAZE_VERSION_NUMBER);
  for (status = MAZE_ERROR_NEEDS_HEADINGS; status <= MAZE_NOTHING; status++)
    EXPECT(status == -10 /* unused */ || strcmp(maze_status_string(status), maze_status_string(1000)) != 0);
  maze_route_free(route);
  maze_solver_free(solver);
  maze_grid_free(grid);
  return FINISH();
}

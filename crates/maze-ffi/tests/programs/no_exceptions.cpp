// Without exceptions, each error reaches the handler once, and the call returns nothing.
#include <sstream>

#include "expect.h"
#include "maze.hpp"

using namespace mazelib;

static std::vector<maze_status> errors;

static bool reported(maze_status status) { return std::exchange(errors, {}) == std::vector<maze_status>{status}; }

int main(int argument_count, char **) {
  if (argument_count == 1) set_error_handler([](const Error &error) { errors.push_back(error.status()); });
  Grid grid({"..", "#."});
  Solver solver;
  const Cell start(0, 0), goal(1, 1), outside(5, 5);
  EXPECT(solver.solve(grid, start, goal)->moves() == "ES" && errors.empty());

  EXPECT(!solver.solve(grid, outside, goal) && reported(MAZE_ERROR_START_OUTSIDE));
  EXPECT(!solver.closest(grid, outside, {goal}) && reported(MAZE_ERROR_START_OUTSIDE));
  EXPECT(!solver.fewest_steps(grid, start, {1, 0}) && reported(MAZE_ERROR_GOAL_IN_WALL));
  EXPECT(!solver.walks_and_steps(grid, outside, goal).shortest && reported(MAZE_ERROR_START_OUTSIDE));
  EXPECT(solver.field(grid, {outside}).empty() && reported(MAZE_ERROR_START_OUTSIDE));
  EXPECT(solver.within(grid, FieldQuery::to_goals({outside})).empty() && reported(MAZE_ERROR_GOAL_OUTSIDE));
  EXPECT(solver.matrix(grid, {outside}, {goal}).empty() && reported(MAZE_ERROR_START_OUTSIDE));
  EXPECT(!FieldQuery::to_goals({goal}).next_move(grid, {}, start) && reported(MAZE_ERROR_SHORT_BUFFER));
  EXPECT(grid.cost(outside) == 0 && reported(MAZE_ERROR_CELL_OUTSIDE));
  EXPECT(Route().steps() == 0 && reported(MAZE_ERROR_EMPTY_ROUTE));
  EXPECT(Route().moves().empty() && reported(MAZE_ERROR_EMPTY_ROUTE));
  Grid::parse("S.?");
  EXPECT(reported(MAZE_ERROR_PARSE));

  const char board[1][2] = {};
  grid.load(board, 3, 2);
  EXPECT(reported(MAZE_ERROR_BAD_SIZE) && grid.rows() == 2);
  std::istringstream stream("1\n1 2\n.x\n");
  EXPECT(!Reader(Problem::hdu1728, stream).next(grid) && reported(MAZE_ERROR_PARSE));
  return FINISH();
}

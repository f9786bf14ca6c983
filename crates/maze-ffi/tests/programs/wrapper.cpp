// Each member of maze.hpp reaches the right C call.
#include "expect.h"
#include "maze.hpp"

// Names that contest code uses, and that the headers must leave free.
char maze[4][8] = {"..#", "#.."};
int y1;

using namespace mazelib;

template <class Call> maze_status thrown(Call call) {
  try {
    call();
  } catch (const Error &error) {
    return error.status();
  }
  return MAZE_OK;
}

int main() {
  Solver solver;
  Grid grid({".#...", "...#.", "....."});
  const Cell start(0, 4), goal(0, 0);
  EXPECT(grid.rows() == 3 && grid.cols() == 5 && grid.is_wall({0, 1}));
  EXPECT(solver.fewest_steps(grid, start, goal) == 6u);
  EXPECT(solver.fewest_turns(grid, start, goal) == 2u && !solver.fewest_turns(grid, start, goal, 1));
  EXPECT(solver.follow_wall(grid, start, goal, Hand::left) == 8u);
  EXPECT(solver.walk(grid, start, goal, Hand::right, Heading::west)->moves() == "WWSWWN");
  EXPECT(solver.solve(grid, start, {2, 4})->moves() == "SS");
  EXPECT(solver.solve_any(grid, start, {{0, 0}, {0, 3}})->steps() == 1);
  EXPECT(solver.solve(grid, start, goal, Options().minimize(Objective::turns))->turns() == 2);
  EXPECT(!solver.solve(grid, start, goal, Options().max_turns(1)));
  EXPECT(solver.field(grid, {start})[0] == 6 && solver.field(grid, {start}, Measure::turns)[0] == 2);

  const Route route = *solver.solve(grid, start, goal, Options().turn_cost(3).facing(Heading::south).end_facing(Heading::east));
  EXPECT( route.turns() == 3 && route.cells().size() == 9 && !route.first_blocked(grid));
  EXPECT(route.corners() == (std::vector<Cell>{start, {2, 4}, {2, 0}, goal}));
  grid.set_wall({1, 0}, true);
  EXPECT(route.first_blocked(grid) == Cell(1, 0));
  EXPECT(!solver.closest(grid, start, {goal})->reaches_goal && solver.closest(grid, start, {start})->reaches_goal);
  Route reused;
  EXPECT(!solver.solve_into(reused, grid, start, goal) && solver.solve_into(reused, grid, start, {1, 4}));
  EXPECT(reused.moves() == "S");

  EXPECT(Grid({"..#", "#.."}).rows() == 2 && Grid({".*"}, '*').is_wall({0, 1}));
  grid = Grid(maze, 2, 3);
  EXPECT(solver.fewest_steps(grid, {y1, y1}, {1, 2}) == 3u);
  EXPECT(Grid::parse("S 1 E", "1", Separator::space).goals() == std::vector<Cell>(1, Cell(0, 2)));

  EXPECT(thrown([&] { solver.fewest_steps(grid, {-1, 0}, goal); }) == MAZE_ERROR_START_OUTSIDE);
  EXPECT(thrown([] { Grid(std::vector<std::string>{"..", "."}); }) == MAZE_ERROR_BAD_SIZE);
  EXPECT(thrown([] { Grid(maze, 5, 3); }) == MAZE_ERROR_BAD_SIZE);
  EXPECT(thrown([] { Grid(std::size_t(-1), 1); }) == MAZE_ERROR_BAD_SIZE);
  EXPECT(thrown([] { Grid::parse("S.?"); }) == MAZE_ERROR_PARSE);
  return FINISH();
}

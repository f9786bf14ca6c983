// From text to a route, in C++17.
#include <iostream>

#include "maze.hpp"

int main() {
  using namespace mazelib;
  const Grid grid = Grid::parse("E#..S\n...#.\n.....\n");
  const Cell start = grid.starts()[0], goal = grid.goals()[0];
  Solver solver;
  if (const auto steps = solver.fewest_steps(grid, start, goal))
    std::cout << "shortest: " << *steps << " steps\n";
  if (const auto route = solver.solve(grid, start, goal, Options().minimize(Objective::turns_then_steps)))
    std::cout << "straightest: " << route->moves() << '\n';
}

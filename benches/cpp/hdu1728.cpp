// The HDU 1728 baseline, by the usual contest methods: a scanf for each character, and a queue that
// re-enters a cell whenever it ties on turns.
// -DWITH_MAZE hands the solving to the library, and -DNO_SOLVER leaves only the reading.
#include <algorithm>
#include <climits>
#include <cstdio>
#include <queue>

#include "maze.h"

char board[200][200];
int rows, cols, limit, start_row, start_col, goal_row, goal_col;

#if defined WITH_MAZE
maze_grid *grid;
maze_solver *solver;

bool has_route() {
  if (!grid) maze_grid_new(1, 1, &grid), maze_solver_new(&solver);
  uint64_t turns;
  maze_grid_load(grid, &board[1][1], rows, cols, sizeof board[0], '*');
  return maze_fewest_turns(solver, grid, maze_at(start_row - 1, start_col - 1),
                           maze_at(goal_row - 1, goal_col - 1), limit, &turns) == MAZE_OK;
}
#elif defined NO_SOLVER
bool has_route() { return board[start_row][start_col] == board[goal_row][goal_col]; }
#else
int down[4] = {-1, 0, 1, 0}, across[4] = {0, 1, 0, -1}, fewest[200][200];

bool has_route() {
  struct Visit {
    int row, col, heading, turns;
  };
  for (auto &line : fewest) std::fill_n(line, 200, INT_MAX);
  std::queue<Visit> visits;
  visits.push({start_row, start_col, -1, 0});
  for (; !visits.empty(); visits.pop()) {
    const Visit visit = visits.front();
    if (visit.turns > limit) continue;
    if (visit.row == goal_row && visit.col == goal_col) return true;
    for (int heading = 0; heading < 4; heading++) {
      const int row = visit.row + down[heading], col = visit.col + across[heading];
      const int turns = visit.turns + (visit.heading >= 0 && heading != visit.heading);
      if (row < 1 || col < 1 || row > rows || col > cols) continue;
      if (board[row][col] == '*' || turns > fewest[row][col]) continue;
      fewest[row][col] = turns;
      visits.push({row, col, heading, turns});
    }
  }
  return false;
}
#endif

int main() {
  int cases = 0;
  if (scanf("%d", &cases) != 1) return 2;
  while (cases-- && scanf("%d %d", &rows, &cols) == 2) {
    for (int row = 1; row <= rows; row++) {
      getchar();
      for (int col = 1; col <= cols; col++)
        if (scanf("%c", &board[row][col]) != 1) return 2;
    }
    if (scanf("%d %d %d %d %d", &limit, &start_col, &start_row, &goal_col, &goal_row) != 5) return 2;
    puts(has_route() ? "yes" : "no");
  }
}

// The POJ 3083 baseline, by the usual contest methods: scanf, recursive walks and std::queue.
// -DWITH_MAZE hands the solving to the library, and -DNO_SOLVER leaves only the reading.
#include <cstdio>
#include <cstring>
#include <queue>

#include "maze.h"

char board[110][110];
int width, height, start_row, start_col, exit_row, exit_col;

#if defined WITH_MAZE
maze_grid *grid;
maze_solver *solver;

void answer() {
  if (!grid) maze_grid_new(1, 1, &grid), maze_solver_new(&solver);
  uint64_t left, right, shortest;
  maze_grid_load(grid, board[0], height, width, sizeof board[0], '#');
  maze_walks_and_steps(solver, grid, maze_at(start_row, start_col), maze_at(exit_row, exit_col),
                       &left, &right, &shortest);
  printf("%d %d %d\n", (int)left + 1, (int)right + 1, (int)shortest + 1);
}
#elif defined NO_SOLVER
void answer() { printf("%d %d %d\n", start_row, start_col, exit_row + exit_col); }
#else
int down[4] = {-1, 0, 1, 0}, across[4] = {0, 1, 0, -1};
bool queued[110][110];

bool is_open(int row, int col) {
  return row >= 0 && col >= 0 && row < height && col < width && board[row][col] != '#';
}

// `sweep` is 1 for the left hand, which tries its headings clockwise, and -1 for the right.
int walk(int row, int col, int heading, int sweep) {
  if (board[row][col] == 'E') return 1;
  for (int tries = -1; tries < 3; tries++) {
    const int next = (heading + sweep * tries + 4) % 4;
    if (is_open(row + down[next], col + across[next]))
      return 1 + walk(row + down[next], col + across[next], next, sweep);
  }
  return -1;
}

int shortest() {
  struct Visit {
    int row, col, cells;
  };
  std::queue<Visit> visits;
  memset(queued, 0, sizeof queued);
  visits.push({start_row, start_col, 1});
  for (; !visits.empty(); visits.pop()) {
    const Visit visit = visits.front();
    if (board[visit.row][visit.col] == 'E') return visit.cells;
    for (int heading = 0; heading < 4; heading++) {
      const int row = visit.row + down[heading], col = visit.col + across[heading];
      if (!is_open(row, col) || queued[row][col]) continue;
      queued[row][col] = true;
      visits.push({row, col, visit.cells + 1});
    }
  }
  return -1;
}

// A door has one open neighbour, so any first heading will do.
void answer() {
  printf("%d %d %d\n", walk(start_row, start_col, 0, 1), walk(start_row, start_col, 0, -1), shortest());
}
#endif

int main() {
  int cases = 0;
  if (scanf("%d", &cases) != 1) return 2;
  while (cases-- && scanf("%d %d", &width, &height) == 2) {
    for (int row = 0; row < height && scanf("%109s", board[row]) == 1; row++)
      for (int col = 0; col < width; col++) {
        if (board[row][col] == 'S') start_row = row, start_col = col;
        else if (board[row][col] == 'E') exit_row = row, exit_col = col;
      }
    answer();
  }
}

// The HDU 1728 baseline, as a good contestant would write it. It reads by rows, and floods by rays, so
// that each round is one more turn. -DNO_SOLVER leaves only the reading.
#include <cstdio>
#include <cstring>

constexpr int WIDTH = 102, CELLS = WIDTH * WIDTH;
char board[CELLS];  // with a frame that is not '.'

#ifdef NO_SOLVER
bool has_route(int start, int goal, int) { return board[start] == board[goal]; }
#else
// Bit 0 says that a ray has passed across a cell, and bit 1 that one has passed down.
unsigned char rays[CELLS];
short waiting[CELLS];

bool has_route(int start, int goal, int max_turns) {
  memset(rays, 0, sizeof rays);
  int taken = 0, queued = 0;
  waiting[queued++] = start;
  rays[start] = 4;
  const auto cast = [&](int from, int step, int bit) {
    for (int cell = from + step; board[cell] == '.'; cell += step) {
      waiting[queued] = cell;
      queued += rays[cell] == 0;
      rays[cell] |= bit;
    }
  };
  for (int turns = 0; turns <= max_turns; turns++)
    for (const int end = queued; taken < end && !rays[goal]; taken++) {
      const int cell = waiting[taken], passed = rays[cell];
      if (!(passed & 1)) cast(cell, 1, 1), cast(cell, -1, 1);
      if (!(passed & 2)) cast(cell, WIDTH, 2), cast(cell, -WIDTH, 2);
    }
  return rays[goal];
}
#endif

int main() {
  int cases = 0, rows, cols, max_turns, start_col, start_row, goal_col, goal_row;
  if (scanf("%d", &cases) != 1) return 2;
  while (cases-- && scanf("%d %d", &rows, &cols) == 2) {
    for (int row = 1; row <= rows; row++)
      if (scanf("%100s", &board[row * WIDTH + 1]) != 1) return 2;
    memset(&board[(rows + 1) * WIDTH], 0, WIDTH);
    if (scanf("%d %d %d %d %d", &max_turns, &start_col, &start_row, &goal_col, &goal_row) != 5) return 2;
    puts(has_route(start_row * WIDTH + start_col, goal_row * WIDTH + goal_col, max_turns) ? "yes" : "no");
  }
}

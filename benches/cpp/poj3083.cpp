// The POJ 3083 baseline, as a good contestant would write it. It reads by rows into one flat array, and
// has two loops for the walks and a breadth-first search. -DNO_SOLVER leaves only the reading.
#include <cstdio>
#include <cstring>

constexpr int WIDTH = 42, CELLS = WIDTH * WIDTH;
char board[CELLS];  // with a frame of zeros

#ifdef NO_SOLVER
void answer(int start, int goal) { printf("%d %d %d\n", start, goal, start + goal); }
#else
constexpr int CLOCKWISE[4] = {-WIDTH, 1, WIDTH, -1};
short waiting[CELLS];

bool is_wall(int cell) { return board[cell] <= '#'; }

// `side` is the quarter turns to the hand on the wall. A door has one way in, so any heading will do at first.
int walk(int cell, int goal, unsigned side) {
  int cells = 1;
  for (unsigned heading = 0; cell != goal; cells++) {
    heading += side;
    while (is_wall(cell + CLOCKWISE[heading % 4])) heading -= side;
    cell += CLOCKWISE[heading % 4];
  }
  return cells;
}

// It walls in each cell that it reaches.
int shortest(int start, int goal) {
  int cells = 1, taken = 0, queued = 0;
  waiting[queued++] = start;
  board[start] = '#';
  const auto visit = [&](int cell) {
    waiting[queued] = cell;
    queued += !is_wall(cell);
    board[cell] = '#';
  };
  for (; !is_wall(goal) && taken < queued; cells++)
    for (const int end = queued; taken < end; taken++) {
      const int cell = waiting[taken];
      visit(cell - WIDTH), visit(cell - 1), visit(cell + 1), visit(cell + WIDTH);
    }
  return cells;
}

void answer(int start, int goal) {
  const int left = walk(start, goal, 3), right = walk(start, goal, 1);
  printf("%d %d %d\n", left, right, shortest(start, goal));
}
#endif

int find(char mark) { return static_cast<char *>(memchr(board, mark, sizeof board)) - board; }

int main() {
  int cases = 0, cols, rows;
  if (scanf("%d", &cases) != 1) return 2;
  while (cases-- && scanf("%d %d", &cols, &rows) == 2) {
    memset(board, 0, sizeof board);
    for (int row = 1; row <= rows; row++)
      if (scanf("%40s", &board[row * WIDTH + 1]) != 1) return 2;
    answer(find('S'), find('E'));
  }
}

// Either contest problem, with the reading handed to the library too: judge poj3083|hdu1728
#include <cstdio>
#include <cstring>

#include "maze.h"

static int64_t read_file(void *context, char *buffer, size_t capacity) {
  FILE *file = static_cast<FILE *>(context);
  const size_t count = fread(buffer, 1, capacity, file);
  return ferror(file) ? -1 : (int64_t)count;
}

// The problem counts cells, which is one more than steps.
static long cells(uint64_t steps) { return steps == MAZE_NO_LIMIT ? -1 : (long)steps + 1; }

int main(int argc, char **argv) {
  const bool is_poj = argc == 2 && strcmp(argv[1], "poj3083") == 0;
  const bool is_hdu = argc == 2 && strcmp(argv[1], "hdu1728") == 0;
  if (!is_poj && !is_hdu) {
    fputs("usage: judge poj3083|hdu1728 <INPUT\n", stderr);
    return 2;
  }
  maze_grid *grid;
  maze_solver *solver;
  maze_reader *reader;
  if (maze_grid_new(1, 1, &grid) < 0 || maze_solver_new(&solver) < 0) return 2;
  if (maze_reader_from_callback(is_poj ? MAZE_POJ3083 : MAZE_HDU1728, read_file, stdin, &reader) < 0)
    return 2;

  maze_case next;
  maze_parse_error error;
  maze_status status;
  while ((status = maze_reader_next(reader, grid, &next, &error)) == MAZE_OK) {
    uint64_t left, right, best;
    status = is_poj ? maze_walks_and_steps(solver, grid, next.start, next.goal, &left, &right, &best)
                    : maze_fewest_turns(solver, grid, next.start, next.goal, next.max_turns, &best);
    if (status == MAZE_ERROR_OUT_OF_MEMORY) break;
    if (is_poj) printf("%ld %ld %ld\n", cells(left), cells(right), cells(best));
    else puts(status == MAZE_OK ? "yes" : "no");
  }
  if (status == MAZE_ERROR_PARSE) fprintf(stderr, "line %ld: %s\n", (long)error.line, error.message);
  else if (status < 0) fprintf(stderr, "%s\n", maze_status_string(status));

  maze_reader_free(reader);
  maze_solver_free(solver);
  maze_grid_free(grid);
  return status < 0 ? 2 : 0;
}

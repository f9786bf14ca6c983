/* Costs, thin walls and the settings of a parser reach the grid. */
#include <stdlib.h>
#include <string.h>

#include "expect.h"
#include "maze.h"

static maze_grid *grid;
static maze_parser *parser;

static int is_at(maze_cell cell, uint32_t row, uint32_t col) { return cell.row == row && cell.col == col; }

static uint64_t cost_at(int row, int col) {
  uint64_t cost;
  OK(maze_grid_get_cost(grid, maze_at(row, col), &cost));
  return cost;
}

static maze_status parse(const char *text) { return maze_parser_read(parser, grid, text, strlen(text), NULL); }

static int notes_have(const char *words) {
  char notes[1000];
  return maze_parser_notes(parser, notes, sizeof notes, NULL) == MAZE_OK && strstr(notes, words);
}

static void walls(void) {
  const maze_cell cells[3] = {{0, 0}, {1, 1}, {2, 0}};
  /* The bytes between the rows are never set. */
  char *padded = malloc(70);
  uint32_t cols;
  int wall;
  memcpy(padded, ".#.", 3);
  memcpy(padded + 67, "..#", 3);
  OK(maze_grid_load(grid, padded, 2, 3, 67, '#'));
  free(padded);
  EXPECT(maze_grid_size(grid, NULL, &cols) == MAZE_OK && cols == 3 && cost_at(1, 2) == 0);
  REFUSED(CELL_OUTSIDE, maze_grid_set_walls(grid, cells, 3, 1));
  EXPECT(cost_at(0, 0) == 1);
  OK(maze_grid_set_walls(grid, cells, 2, 1));
  EXPECT(cost_at(0, 0) == 0 && cost_at(1, 1) == 0 && cost_at(1, 0) == 1);
  EXPECT(maze_grid_get_wall(grid, cells[2], &wall) == MAZE_ERROR_CELL_OUTSIDE && wall == 1);
}

static void costs(void) {
  const uint16_t each[4] = {0, 1, 65535, 1};
  uint16_t table[256] = {0};
  int has_costs;
  table['.'] = 1;
  table[0xe9] = 7;
  OK(maze_grid_load_costs(grid, ".\xe9\n#.", 2, 2, 3, table));
  EXPECT(cost_at(0, 0) == 1 && cost_at(0, 1) == 7 && cost_at(1, 0) == 0);
  EXPECT(maze_grid_has_costs(grid, &has_costs) == MAZE_OK && has_costs == 1);
  OK(maze_grid_set_cost(grid, maze_at(0, 1), 1));
  EXPECT(maze_grid_has_costs(grid, &has_costs) == MAZE_OK && has_costs == 0);
  OK(maze_grid_set_costs(grid, each, 4));
  EXPECT(cost_at(0, 0) == 0 && cost_at(1, 0) == 65535);
  OK(maze_grid_load(grid, "....", 2, 2, 2, '#'));
  EXPECT(cost_at(1, 0) == 1);
}

static void thin_walls(void) {
  maze_grid *thin, *lattice, *again;
  uint32_t rows, cols;
  int is_so;
  OK(maze_grid_new_thin(2, 3, &thin));
  OK(maze_grid_set_side_wall(thin, maze_at(0, 0), MAZE_EAST, 1));
  EXPECT(maze_grid_get_side_wall(thin, maze_at(0, 1), MAZE_WEST, &is_so) == MAZE_OK && is_so == 1);
  EXPECT(maze_grid_get_side_wall(thin, maze_at(0, 1), MAZE_SOUTH, &is_so) == MAZE_OK && is_so == 0);
  OK(maze_grid_new_lattice(thin, &lattice));
  EXPECT(maze_grid_size(lattice, &rows, &cols) == MAZE_OK && rows == 5 && cols == 7);
  EXPECT(maze_grid_has_thin_walls(lattice, &is_so) == MAZE_OK && is_so == 0);
  OK(maze_grid_new_from_lattice(lattice, &again));
  EXPECT(maze_grid_has_thin_walls(again, &is_so) == MAZE_OK && is_so == 1);
  EXPECT(maze_grid_can_step(again, maze_at(0, 0), MAZE_EAST, &is_so) == MAZE_OK && is_so == 0);
  EXPECT(maze_grid_can_step(again, maze_at(0, 0), MAZE_SOUTH, &is_so) == MAZE_OK && is_so == 1);
  maze_grid_free(again);
  maze_grid_free(lattice);
  maze_grid_free(thin);
}

static void doors(void) {
  maze_cell first, second;
  OK(maze_grid_load(grid, "#.###" "#...." "#####", 3, 5, 5, '#'));
  EXPECT(maze_grid_doors(grid, &first, &second) == MAZE_OK && is_at(first, 0, 1) && is_at(second, 1, 4));
  OK(maze_grid_set_wall(grid, first, 1));
  EXPECT(maze_grid_doors(grid, &first, &second) == MAZE_NOTHING);
  OK(parse("+--+  +\n|     |\n+  +--+\n|      \n+--+--+\n"));
  EXPECT(maze_grid_doors(grid, &first, &second) == MAZE_OK && is_at(first, 0, 1) && is_at(second, 1, 1));
  OK(maze_grid_load(grid, "....", 2, 2, 2, '#'));
  EXPECT(maze_grid_doors(grid, &first, &second) == MAZE_NOTHING);
}

static void settings(void) {
  maze_parse_error error;
  maze_cell cell;
  size_t needed;
  REFUSED(PARSE, parse("S01\n10E\n"));
  EXPECT(notes_have("set walls to \"1\" if '1' is wall"));
  REFUSED(PARSE, maze_grid_parse(grid, "S#E", 3, "", MAZE_SEPARATOR_AUTO, &error));
  EXPECT(strstr(error.message, "walls"));

  OK(maze_parser_set_walls(parser, "1"));
  OK(maze_parser_set_start(parser, "2"));
  OK(maze_parser_set_goal(parser, "3"));
  OK(maze_parser_set_separator(parser, MAZE_SEPARATOR_SPACE));
  OK(maze_parser_set_lines(parser, 2, MAZE_NO_LIMIT));
  EXPECT(parse("1 1 1\n2 1 3\n0 0 0\n") == MAZE_OK && cost_at(0, 0) == 1 && cost_at(0, 1) == 0);
  EXPECT(maze_grid_starts(grid, &cell, 1, NULL) == MAZE_OK && is_at(cell, 0, 0));
  EXPECT(maze_grid_goals(grid, &cell, 1, NULL) == MAZE_OK && is_at(cell, 0, 2));

  OK(maze_parser_set_walls(parser, NULL));
  OK(maze_parser_set_start(parser, NULL));
  OK(maze_parser_set_goal(parser, NULL));
  OK(maze_parser_set_separator(parser, MAZE_SEPARATOR_AUTO));
  OK(maze_parser_set_lines(parser, 0, 0));
  EXPECT(parse("S.#\n..E\n") == MAZE_OK && maze_parser_notes(parser, NULL, 0, &needed) < 0 && needed == 1);
  EXPECT(parse("The old mill\nS.#\n..E\n") == MAZE_OK && notes_have("skipped"));
  OK(maze_parser_set_costs(parser, 1));
  EXPECT(parse("S,12\n3,E\n") == MAZE_OK && cost_at(0, 1) == 12);
}

static void copies(void) {
  maze_grid *copy;
  uint8_t flags[4];
  uint16_t prices[4];
  int wall;
  OK(maze_grid_new_thin(2, 2, &copy));
  OK(maze_grid_set_side_wall(copy, maze_at(0, 0), MAZE_SOUTH, 1));
  OK(maze_grid_set_cost(copy, maze_at(1, 1), 7));
  OK(maze_grid_set_wall(copy, maze_at(1, 1), 1));
  OK(maze_grid_copy(copy, grid));
  OK(maze_grid_get_walls(grid, flags, 4, NULL));
  OK(maze_grid_get_costs(grid, prices, 4, NULL));
  EXPECT(flags[0] == 4 && flags[1] == 0 && flags[3] == 1 && prices[0] == 1 && prices[3] == 7);

  /* A door that was saved while it was shut has its cost when it opens. */
  maze_grid_free(grid);
  OK(maze_grid_new_thin(2, 2, &grid));
  OK(maze_grid_set_cells(grid, flags, prices, 4));
  EXPECT(maze_grid_get_side_wall(grid, maze_at(1, 0), MAZE_NORTH, &wall) == MAZE_OK && wall && cost_at(1, 1) == 0);
  OK(maze_grid_set_wall(grid, maze_at(1, 1), 0));
  EXPECT(cost_at(1, 1) == 7);

  OK(maze_grid_load(copy, "...." "...." "...#", 3, 4, 4, '#'));
  OK(maze_grid_for_unit(copy, 2, grid));
  EXPECT(cost_at(0, 2) == 1 && cost_at(1, 2) == 0 && cost_at(2, 0) == 0);
  OK(maze_grid_copy(copy, grid));
  OK(maze_grid_for_radius(grid, 1.5, grid));
  EXPECT(cost_at(1, 1) == 1 && cost_at(1, 2) == 0 && cost_at(0, 1) == 0);
  maze_grid_free(copy);
}

int main(void) {
  OK(maze_grid_new(1, 1, &grid));
  OK(maze_parser_new(&parser));
  walls();
  costs();
  thin_walls();
  doors();
  settings();
  copies();
  maze_parser_free(parser);
  maze_grid_free(grid);
  return FINISH();
}

/*
 * maze: a fast exact solver of four-neighbour grid mazes.
 *
 * - Cells count from 0 at the top left, and north is up. Outside a grid is wall.
 * - A call returns MAZE_OK, another answer above 0, or an error below 0. With any status but MAZE_OK
 *   a count is set to UINT64_MAX, and a new handle to NULL.
 * - A pointer may be NULL only where its function says so; elsewhere that is MAZE_ERROR_NULL. Any
 *   other pointer must be valid for the length given, and an output must overlap nothing else.
 * - Results go into the caller's buffers. One that is too short gets MAZE_ERROR_SHORT_BUFFER.
 * - Threads may share whatever they pass as const. A handle passed otherwise belongs to one thread
 *   at a time. The library has no global state, and starts no threads.
 *
 * Generated from crates/maze-ffi by cbindgen: `MAZE_BLESS=1 cargo test -p maze-ffi header`.
 */

#ifndef MAZE_H
#define MAZE_H

#include <stddef.h>
#include <stdint.h>

/**
 * The version of this header. maze_version() gives that of the library.
 */
#define MAZE_VERSION "0.2.0"


/**
 * No limit on turns.
 */
#define MAZE_NO_LIMIT UINT64_MAX

/**
 * A field's count for a wall, and for a cell that no start reaches.
 */
#define MAZE_UNREACHED UINT32_MAX

/**
 * Open cells and walls, at a bit a cell: 1 to 1,048,576 a side, and at most 2^30 in all.
 */
typedef struct maze_grid maze_grid;

/**
 * What maze_solve minimizes and must keep to. At first: fewest steps, and nothing else.
 */
typedef struct maze_options maze_options;

/**
 * Reads a contest input a case at a time, in memory that does not grow with their number.
 */
typedef struct maze_reader maze_reader;

/**
 * Holds the result of maze_solve or of maze_walk until the next, and reuses its storage.
 */
typedef struct maze_route maze_route;

/**
 * Answers queries on any grid. It owns the scratch memory, so keep one for each thread. A query
 * costs what it explores, at worst about linear in the cells, and a repeated one allocates nothing.
 */
typedef struct maze_solver maze_solver;

/**
 * What came of a call: MAZE_OK, another answer above 0, or an error below 0.
 */
typedef int32_t maze_status;

/**
 * A place in a grid, counted from 0 at the top left.
 */
typedef struct {
  /**
   * Rows below the top one.
   */
  uint32_t row;
  /**
   * Columns right of the leftmost one.
   */
  uint32_t col;
} maze_cell;

/**
 * What a route should have least of. A turn is a quarter turn, so a reversal is two.
 */
typedef uint32_t maze_objective;

/**
 * A direction. No two of the types below share a value, so swapped arguments are refused.
 */
typedef uint32_t maze_heading;

/**
 * The hand that a walk keeps on the wall.
 */
typedef uint32_t maze_hand;

/**
 * What is between the cells of a text grid.
 */
typedef uint32_t maze_separator;

/**
 * The place and the cause of MAZE_ERROR_PARSE. It is written only with that status.
 */
typedef struct {
  /**
   * The case of a judge file, from 1, or else 0.
   */
  uint64_t case_number;
  /**
   * The line, from 1.
   */
  uint64_t line;
  /**
   * The character on that line, from 1.
   */
  uint64_t column;
  /**
   * What was expected and what was found, in UTF-8, ended by a zero.
   */
  char message[256];
} maze_parse_error;

/**
 * A contest problem's input format.
 */
typedef uint32_t maze_problem;

/**
 * Puts up to `capacity` bytes in `buffer`, and returns their number: 0 at the end of the input, and
 * below 0 on failure. It must not throw or jump out.
 */
typedef int64_t (*maze_read_fn)(void *context, char *buffer, size_t capacity);

/**
 * The query of one case. Its ends are inside the grid, but those of HDU 1728 may be in a wall.
 */
typedef struct {
  /**
   * Where to start.
   */
  maze_cell start;
  /**
   * Where to go.
   */
  maze_cell goal;
  /**
   * The k of HDU 1728, and MAZE_NO_LIMIT for POJ 3083.
   */
  uint64_t max_turns;
} maze_case;

/**
 * Done, or found.
 */
#define MAZE_OK 0

/**
 * No route keeps to the query.
 */
#define MAZE_NO_ROUTE 1

/**
 * The wall walk is boxed in, or would never arrive.
 */
#define MAZE_LOOPS 2

/**
 * There is no route to a goal, and the one returned gets as near as any can.
 */
#define MAZE_CLOSEST 3

/**
 * The route meets a wall, or leaves the grid.
 */
#define MAZE_BLOCKED 4

/**
 * The reader has given its last case, and the input has ended as it should.
 */
#define MAZE_END_OF_INPUT 5

/**
 * A pointer that is needed is NULL.
 */
#define MAZE_ERROR_NULL -1

/**
 * A value is not one of the constants of its type.
 */
#define MAZE_ERROR_BAD_ENUM -2

/**
 * A side is 0 or past the limits, a stride is shorter than a row, or a length is impossible.
 */
#define MAZE_ERROR_BAD_SIZE -3

/**
 * A buffer is too short for the result.
 */
#define MAZE_ERROR_SHORT_BUFFER -4

/**
 * A start is outside the grid.
 */
#define MAZE_ERROR_START_OUTSIDE -5

/**
 * A start is in a wall.
 */
#define MAZE_ERROR_START_IN_WALL -6

/**
 * A goal is outside the grid.
 */
#define MAZE_ERROR_GOAL_OUTSIDE -7

/**
 * A goal is in a wall.
 */
#define MAZE_ERROR_GOAL_IN_WALL -8

/**
 * A cell to read or to change is outside the grid.
 */
#define MAZE_ERROR_CELL_OUTSIDE -9

/**
 * The list of starts is empty.
 */
#define MAZE_ERROR_NO_START -10

/**
 * The list of goals is empty.
 */
#define MAZE_ERROR_NO_GOAL -11

/**
 * The turn cost is above UINT32_MAX, so a route's cost could overflow.
 */
#define MAZE_ERROR_COST_OVERFLOW -12

/**
 * The route holds nothing: it is new, or its last search found none.
 */
#define MAZE_ERROR_EMPTY_ROUTE -13

/**
 * The text is not in the format.
 */
#define MAZE_ERROR_PARSE -14

/**
 * The read callback failed.
 */
#define MAZE_ERROR_READ -15

/**
 * An allocation failed. Every handle can still be used, though a grid being loaded has no cells.
 */
#define MAZE_ERROR_OUT_OF_MEMORY -16

/**
 * A fault in the library. Please report it.
 */
#define MAZE_ERROR_INTERNAL -17

/**
 * No facing is given.
 */
#define MAZE_HEADING_NONE 0

/**
 * Up.
 */
#define MAZE_NORTH 1

/**
 * Right.
 */
#define MAZE_EAST 2

/**
 * Down.
 */
#define MAZE_SOUTH 3

/**
 * Left.
 */
#define MAZE_WEST 4

/**
 * Turn left wherever that is open.
 */
#define MAZE_LEFT 16

/**
 * Turn right wherever that is open.
 */
#define MAZE_RIGHT 17

/**
 * Fewest steps.
 */
#define MAZE_STEPS 32

/**
 * Fewest turns.
 */
#define MAZE_TURNS 33

/**
 * Fewest turns among the shortest routes.
 */
#define MAZE_STEPS_THEN_TURNS 34

/**
 * Fewest steps among the routes with fewest turns.
 */
#define MAZE_TURNS_THEN_STEPS 35

/**
 * Work it out, and refuse a grid that could be read two ways.
 */
#define MAZE_SEPARATOR_AUTO 48

/**
 * Nothing: every character is a cell, even a space.
 */
#define MAZE_SEPARATOR_NONE 49

/**
 * A space.
 */
#define MAZE_SEPARATOR_SPACE 50

/**
 * A comma.
 */
#define MAZE_SEPARATOR_COMMA 51

/**
 * A semicolon.
 */
#define MAZE_SEPARATOR_SEMICOLON 52

/**
 * A tab.
 */
#define MAZE_SEPARATOR_TAB 53

/**
 * Left-hand walk, right-hand walk and shortest route.
 */
#define MAZE_POJ3083 64

/**
 * A route with at most k turns.
 */
#define MAZE_HDU1728 65

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

/**
 * A short description of any status, which lasts for ever.
 */
const char *maze_status_string(maze_status status);

/**
 * The version of the library, in the form of MAZE_VERSION.
 */
const char *maze_version(void);

/**
 * The cell at a row and a column. One that is negative or too large is outside every grid.
 */
maze_cell maze_at(int64_t row, int64_t col);

/**
 * Makes a grid with no walls. Any size will do for one that is then loaded or parsed into.
 */
maze_status maze_grid_new(uint32_t rows, uint32_t cols, maze_grid **out);

/**
 * Frees a grid. NULL is fine.
 */
void maze_grid_free(maze_grid *grid);

/**
 * Replaces a grid, reusing its storage, with `rows` rows of `cols` bytes that start `stride` bytes
 * apart. A byte that equals `wall` is a wall, and any other is open. Bytes between rows may be read,
 * and are ignored, but nothing is read past `cols` bytes of the last row. Linear time.
 *
 * For `char g[50][60]`: `maze_grid_load(grid, g[0], rows, cols, sizeof g[0], '#')`.
 */
maze_status maze_grid_load(maze_grid *grid,
                           const char *cells,
                           uint32_t rows,
                           uint32_t cols,
                           size_t stride,
                           char wall);

/**
 * Gives a grid's rows and columns.
 */
maze_status maze_grid_size(const maze_grid *grid, uint32_t *rows, uint32_t *cols);

/**
 * Sets `wall` to 1 if a cell is a wall, and to 0 if it is open. Constant time.
 */
maze_status maze_grid_get_wall(const maze_grid *grid, maze_cell cell, int *wall);

/**
 * Makes a cell a wall, or open if `wall` is 0. Constant time.
 */
maze_status maze_grid_set_wall(maze_grid *grid, maze_cell cell, int wall);

/**
 * Makes a set of options.
 */
maze_status maze_options_new(maze_options **out);

/**
 * Frees a set of options. NULL is fine.
 */
void maze_options_free(maze_options *options);

/**
 * Sets the objective, in place of any turn cost.
 */
maze_status maze_options_set_objective(maze_options *options, maze_objective objective);

/**
 * Makes the objective steps + `cost` * turns.
 */
maze_status maze_options_set_turn_cost(maze_options *options, uint64_t cost);

/**
 * Allows only routes with at most so many turns. MAZE_NO_LIMIT allows any.
 */
maze_status maze_options_set_max_turns(maze_options *options, uint64_t max_turns);

/**
 * Counts the turns from a heading at the start. With MAZE_HEADING_NONE, the first heading is free.
 */
maze_status maze_options_set_facing(maze_options *options, maze_heading facing);

/**
 * Counts the turns needed at the goal to face a heading, unless it is MAZE_HEADING_NONE.
 */
maze_status maze_options_set_end_facing(maze_options *options, maze_heading end_facing);

/**
 * Unless `closest` is 0: where there is no route, asks for a best one to a cell nearest a goal by
 * Manhattan distance, which comes with MAZE_CLOSEST. A goal may then be in a wall.
 */
maze_status maze_options_set_closest(maze_options *options, int closest);

/**
 * Makes an empty route.
 */
maze_status maze_route_new(maze_route **out);

/**
 * Frees a route. NULL is fine.
 */
void maze_route_free(maze_route *route);

/**
 * Gives the number of moves. Constant time.
 */
maze_status maze_route_steps(const maze_route *route, uint64_t *steps);

/**
 * Gives the number of quarter turns, with those from and to any facings. Constant time.
 */
maze_status maze_route_turns(const maze_route *route, uint64_t *turns);

/**
 * Copies the start, each cell where the heading changes, and the end: one cell for no steps.
 *
 * `needed` is set to their number even if the buffer is short, and is 0 if they cannot be counted. So to
 * ask for the size, pass NULL and 0. The same holds for each call that has `needed`.
 */
maze_status maze_route_corners(const maze_route *route,
                               maze_cell *cells,
                               size_t capacity,
                               size_t *needed);

/**
 * Copies every cell in order, which is one more than the steps.
 */
maze_status maze_route_cells(const maze_route *route,
                             maze_cell *cells,
                             size_t capacity,
                             size_t *needed);

/**
 * Copies the moves as a string such as "EESS". `needed` counts its final zero.
 */
maze_status maze_route_moves(const maze_route *route, char *moves, size_t capacity, size_t *needed);

/**
 * Holds a route against a grid, as after a wall has changed: MAZE_OK or MAZE_BLOCKED. `blocked`,
 * which may be NULL, then gets the first cell that is a wall. Linear in the steps.
 */
maze_status maze_route_check(const maze_route *route, const maze_grid *grid, maze_cell *blocked);

/**
 * Makes a solver.
 */
maze_status maze_solver_new(maze_solver **out);

/**
 * Frees a solver. NULL is fine.
 */
void maze_solver_free(maze_solver *solver);

/**
 * Gives the steps of a shortest route, or returns MAZE_NO_ROUTE.
 */
maze_status maze_fewest_steps(maze_solver *solver,
                              const maze_grid *grid,
                              maze_cell start,
                              maze_cell goal,
                              uint64_t *steps);

/**
 * Gives the fewest turns of any route, or returns MAZE_NO_ROUTE if none has at most `max_turns`,
 * which may be MAZE_NO_LIMIT. The first heading is free.
 */
maze_status maze_fewest_turns(maze_solver *solver,
                              const maze_grid *grid,
                              maze_cell start,
                              maze_cell goal,
                              uint64_t max_turns,
                              uint64_t *turns);

/**
 * Gives the steps of a walk that keeps one hand on the wall, or returns MAZE_LOOPS.
 *
 * A walk tries its hand's side, then ahead, then the other side, then back. With MAZE_HEADING_NONE
 * it starts inward: north from the bottom row, else west from the last column, else south from the
 * top row, else east.
 */
maze_status maze_follow_wall(maze_solver *solver,
                             const maze_grid *grid,
                             maze_cell start,
                             maze_cell goal,
                             maze_heading facing,
                             maze_hand hand,
                             uint64_t *steps);

/**
 * Gives the steps of both wall walks, starting inward, and of a shortest route: the answers of POJ
 * 3083, quicker than three calls. It returns MAZE_NO_ROUTE, or MAZE_LOOPS if there is a route but a
 * walk loops. Only the counts that do not exist are then UINT64_MAX.
 */
maze_status maze_walks_and_steps(maze_solver *solver,
                                 const maze_grid *grid,
                                 maze_cell start,
                                 maze_cell goal,
                                 uint64_t *left,
                                 uint64_t *right,
                                 uint64_t *shortest);

/**
 * Finds a best route to whichever of the goals is best. With NULL for `options`, that is a shortest
 * one. The route is filled on MAZE_OK and on MAZE_CLOSEST, and is otherwise left empty.
 */
maze_status maze_solve(maze_solver *solver,
                       const maze_grid *grid,
                       maze_cell start,
                       const maze_cell *goals,
                       size_t goal_count,
                       const maze_options *options,
                       maze_route *route);

/**
 * Like maze_follow_wall, but fills a route. Its turns count from `facing` only if one is given.
 */
maze_status maze_walk(maze_solver *solver,
                      const maze_grid *grid,
                      maze_cell start,
                      maze_cell goal,
                      maze_heading facing,
                      maze_hand hand,
                      maze_route *route);

/**
 * Counts MAZE_STEPS or MAZE_TURNS from the nearest start to every cell, row by row, with
 * MAZE_UNREACHED for the rest. `needed` is set to rows * columns. Linear time.
 */
maze_status maze_field(maze_solver *solver,
                       const maze_grid *grid,
                       const maze_cell *starts,
                       size_t start_count,
                       maze_objective measure,
                       uint32_t *counts,
                       size_t capacity,
                       size_t *needed);

/**
 * Replaces a grid with a text grid or a Moving AI map, in linear time. An error leaves it as it was.
 *
 * `walls` is NULL for the usual characters, or a UTF-8 string of those that are walls. `error` may be
 * NULL.
 */
maze_status maze_grid_parse(maze_grid *grid,
                            const char *text,
                            size_t length,
                            const char *walls,
                            maze_separator separator,
                            maze_parse_error *error);

/**
 * Copies the cells that were marked as starts in the text that a grid was parsed from.
 */
maze_status maze_grid_starts(const maze_grid *grid,
                             maze_cell *cells,
                             size_t capacity,
                             size_t *needed);

/**
 * Copies the cells that were marked as goals in the text that a grid was parsed from.
 */
maze_status maze_grid_goals(const maze_grid *grid,
                            maze_cell *cells,
                            size_t capacity,
                            size_t *needed);

/**
 * Makes a reader of `text`, which must stay as it is until the reader is freed.
 */
maze_status maze_reader_from_memory(maze_problem problem,
                                    const char *text,
                                    size_t length,
                                    maze_reader **out);

/**
 * Makes a reader that calls `read` with `context`, which may be NULL, when it needs more bytes.
 */
maze_status maze_reader_from_callback(maze_problem problem,
                                      maze_read_fn read,
                                      void *context,
                                      maze_reader **out);

/**
 * Frees a reader. NULL is fine.
 */
void maze_reader_free(maze_reader *reader);

/**
 * Reads the next maze into `grid` and its query into `next`, or returns MAZE_END_OF_INPUT. An error
 * in the input ends the reading. `error` may be NULL.
 */
maze_status maze_reader_next(maze_reader *reader,
                             maze_grid *grid,
                             maze_case *next,
                             maze_parse_error *error);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* MAZE_H */

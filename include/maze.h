/*
 * maze: a fast exact solver of four-neighbour grid mazes.
 *
 * - Cells count from 0 at the top left, and north is up. Outside a grid is wall.
 * - A call returns MAZE_OK, another answer above 0, or an error below 0. With any status but MAZE_OK
 *   a count is set to UINT64_MAX, a size in bytes to 0, and a new handle to NULL.
 * - Pass NULL for any count, size or `needed` that you do not want. Another pointer may be NULL only
 *   where its function says so, or for an array of no items; elsewhere that is MAZE_ERROR_NULL. A
 *   pointer must be valid for the length given, and an output must overlap nothing else.
 * - Results go into the caller's buffers. One that is too short gets MAZE_ERROR_SHORT_BUFFER. `needed`
 *   is set to the number of results even then, or to 0 if they cannot be counted. So to ask for the
 *   size, pass NULL and 0.
 * - Threads may share whatever they pass as const. A handle passed otherwise belongs to one thread
 *   at a time. The library has no global state, and starts no threads.
 *
 * Generated from crates/maze-ffi by cbindgen: `MAZE_BLESS=1 cargo test -p maze-ffi header`.
 */

#ifndef LIBMAZE_MAZE_H_INCLUDED
#define LIBMAZE_MAZE_H_INCLUDED

#include <stddef.h>
#include <stdint.h>

/**
 * The version of this header. maze_version() gives that of the library.
 */
#define MAZE_VERSION "0.3.0"
#define MAZE_VERSION_MAJOR 0
#define MAZE_VERSION_MINOR 3
#define MAZE_VERSION_PATCH 0

/**
 * The same as one number, for #if: 1.2.3 is 1002003. maze_version_number() gives that of the library.
 */
#define MAZE_VERSION_NUMBER \
  (MAZE_VERSION_MAJOR * 1000000 + MAZE_VERSION_MINOR * 1000 + MAZE_VERSION_PATCH)

/**
 * No limit on turns, cost or lines.
 */
#define MAZE_NO_LIMIT UINT64_MAX

/**
 * The count of a field or a matrix where there is no route.
 */
#define MAZE_UNREACHED UINT32_MAX

/**
 * Open cells and walls, at a bit a cell: 1 to 1,048,576 a side, and at most 2^30 in all. It may also
 * have costs and thin walls.
 */
typedef struct maze_grid maze_grid;

/**
 * The fewest steps between any two cells of a grid, as it was when the index was built. It needs
 * neither that grid nor a solver, and never changes, so threads share it freely.
 */
typedef struct maze_index maze_index;

/**
 * What a route, a count or a field minimizes, and its limits. At first: least cost, and nothing else.
 */
typedef struct maze_options maze_options;

/**
 * Reads text grids under settings that say what a text leaves unclear, and keeps notes on the last.
 */
typedef struct maze_parser maze_parser;

/**
 * Reads a contest input a case at a time, in memory that does not grow with their number.
 */
typedef struct maze_reader maze_reader;

/**
 * Holds the result of one search until the next, and reuses its storage.
 */
typedef struct maze_route maze_route;

/**
 * Answers queries on any grid. It owns the scratch memory, so keep one for each thread.
 *
 * A query costs what it explores, and does not slow the next one. The first to need a view of a
 * grid builds it, at a few operations for 64 cells and in all about two bytes a cell (more on a narrow
 * strip), and the grid keeps it. Asked the same thing again, a solver allocates nothing, unless its open
 * ends are the only cells with costs.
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
 * A direction. No two of the types below share a value, so swapped arguments are refused.
 */
typedef uint32_t maze_heading;

/**
 * What a route minimizes. A turn is a quarter turn, so a reversal is two.
 */
typedef uint32_t maze_objective;

/**
 * The hand that a walk keeps on the wall.
 */
typedef uint32_t maze_hand;

/**
 * A cell that is within a limit.
 */
typedef struct {
  /**
   * The cell.
   */
  maze_cell cell;
  /**
   * What a field would hold for it.
   */
  uint32_t cost;
} maze_reached;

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
   * The cause, and any settings that would settle it, in UTF-8, ended by a zero. One that is too long
   * ends with "...", and maze_parser_notes has all of it.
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
 * No route satisfies the query.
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
 * There is no such thing to give: no doors, no next move, or no cell at fault.
 */
#define MAZE_NOTHING 6

/**
 * A pointer that is needed is NULL.
 */
#define MAZE_ERROR_NULL -1

/**
 * A value is not one of the constants of its type.
 */
#define MAZE_ERROR_BAD_ENUM -2

/**
 * A side is 0 or past the limits, a stride is shorter than a row, or a length, a unit's size or a radius
 * does not fit its use.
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
 * A start is in a wall. In a grid for a wide unit, that is any cell where the unit does not fit.
 */
#define MAZE_ERROR_START_IN_WALL -6

/**
 * A goal is outside the grid.
 */
#define MAZE_ERROR_GOAL_OUTSIDE -7

/**
 * Likewise for a goal.
 */
#define MAZE_ERROR_GOAL_IN_WALL -8

/**
 * A cell to read or to change is outside the grid.
 */
#define MAZE_ERROR_CELL_OUTSIDE -9

/**
 * A route's list of goals is empty.
 */
#define MAZE_ERROR_NO_GOAL -11

/**
 * A turn cost is above UINT32_MAX, or a count is too large for a field.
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
 * A cell's cost is not 1 to 65,535.
 */
#define MAZE_ERROR_BAD_COST -18

/**
 * The grid was not made for thin walls.
 */
#define MAZE_ERROR_NO_THIN_WALLS -19

/**
 * A string is not UTF-8.
 */
#define MAZE_ERROR_NOT_UTF8 -20

/**
 * An option is set that this call does not support.
 */
#define MAZE_ERROR_BAD_OPTION -21

/**
 * Least cost was asked on a grid with costs, under a limit on turns that every cheapest route breaks.
 */
#define MAZE_ERROR_TURN_LIMIT_ON_COSTS -22

/**
 * The limit on turns leaves too many routes to compare.
 */
#define MAZE_ERROR_TURN_LIMIT_TOO_HARD -23

/**
 * An index counts steps alone, and the grid has costs.
 */
#define MAZE_ERROR_INDEX_OF_COSTS -24

/**
 * The index would pass its limit on bytes.
 */
#define MAZE_ERROR_INDEX_TOO_LARGE -25

/**
 * Where turns count, the next move needs fields to goals for all four headings.
 */
#define MAZE_ERROR_NEEDS_HEADINGS -26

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
 * Least cost of the cells entered, which on a grid with no costs is the steps. The others count just
 * what they name, whatever the cells cost.
 */
#define MAZE_COST 36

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
 * The version of the library, in the form of MAZE_VERSION_NUMBER.
 */
uint32_t maze_version_number(void);

/**
 * The cell at a row and a column. One that is negative or too large is outside every grid.
 */
maze_cell maze_at(int64_t row, int64_t col);

/**
 * Makes `to` a copy of `from`, with its costs, thin walls and marks. It reuses the storage of `to`, and
 * takes linear time. In this call and the next two, `from` and `to` may be the same grid.
 */
maze_status maze_grid_copy(const maze_grid *from,
                           maze_grid *to);

/**
 * Makes `to` the positions in `from` of a unit that covers `size` by `size` cells, so that every query on
 * `to` is for that unit. A position is the unit's top left cell, and costs the most of the cells under
 * it. The unit cannot straddle a thin wall. Time is linear in the cells times the size, 64 cells at once.
 */
maze_status maze_grid_for_unit(const maze_grid *from,
                               uint32_t size,
                               maze_grid *to);

/**
 * Likewise for a round unit: a cell of `to` is open if its centre is more than `radius` cells from the
 * centre of every wall cell. Outside the grid is wall. Costs and thin walls stay as they are.
 */
maze_status maze_grid_for_radius(const maze_grid *from,
                                 double radius,
                                 maze_grid *to);

/**
 * Copies a byte for each cell, row by row: 1 if it is a wall, plus 2 for a thin wall to its east, and 4
 * for one to its south. Linear time.
 */
maze_status maze_grid_get_walls(const maze_grid *grid,
                                uint8_t *walls,
                                size_t capacity,
                                size_t *needed);

/**
 * Copies what each cell costs, row by row. For a wall, that is what it would cost if it were opened.
 */
maze_status maze_grid_get_costs(const maze_grid *grid,
                                uint16_t *costs,
                                size_t capacity,
                                size_t *needed);

/**
 * Sets every cell from what those two calls gave, which restores a grid exactly. Make `grid` first, with
 * the same size, by maze_grid_new or maze_grid_new_thin. `count` must be rows * columns. With NULL for
 * `costs`, each cell costs 1. An error leaves the grid as it was. Linear time.
 */
maze_status maze_grid_set_cells(maze_grid *grid,
                                const uint8_t *walls,
                                const uint16_t *costs,
                                size_t count);

/**
 * Like maze_grid_load, but `table` has 256 entries: what a cell of each byte, taken as unsigned, costs
 * to enter, or 0 for a wall. So this also loads by a threshold, or with several bytes that are walls.
 *
 * While any cell costs more than 1, a grid takes two more bytes a cell.
 */
maze_status maze_grid_load_costs(maze_grid *grid,
                                 const char *cells,
                                 uint32_t rows,
                                 uint32_t cols,
                                 size_t stride,
                                 const uint16_t *table);

/**
 * Sets the cost of every cell, row by row, where 0 is a wall. The size and any thin walls stay, and
 * `count` must be rows * columns. Linear time.
 */
maze_status maze_grid_set_costs(maze_grid *grid, const uint16_t *costs, size_t count);

/**
 * Sets what one cell costs to enter: 1 to 65,535. A wall stays a wall, and has that cost once it is
 * opened. Constant time, but for the first cost above 1, which takes the storage, and the last to go,
 * which gives it back.
 */
maze_status maze_grid_set_cost(maze_grid *grid,
                               maze_cell cell,
                               uint64_t cost);

/**
 * Gives what a cell costs to enter, or 0 for a wall. Constant time.
 */
maze_status maze_grid_get_cost(const maze_grid *grid, maze_cell cell, uint64_t *cost);

/**
 * Sets `has_costs` to 1 if any cell costs more than 1, even one that is now a wall, and else to 0.
 * Constant time.
 */
maze_status maze_grid_has_costs(const maze_grid *grid, int32_t *has_costs);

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
 * apart. A byte that equals `wall` is a wall, and any other is open. Nothing between or after the rows
 * is read. The grid then has no costs and no thin walls. Linear time.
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
maze_status maze_grid_get_wall(const maze_grid *grid, maze_cell cell, int32_t *wall);

/**
 * Makes a cell a wall, or open if `wall` is 0. Constant time.
 */
maze_status maze_grid_set_wall(maze_grid *grid, maze_cell cell, int32_t wall);

/**
 * Like maze_grid_set_wall for each of `count` cells. If any is outside the grid, none changes.
 */
maze_status maze_grid_set_walls(maze_grid *grid,
                                const maze_cell *cells,
                                size_t count,
                                int32_t wall);

/**
 * Makes a grid for thin walls, with none yet. They stand between cells, as in a micromouse maze, and
 * every call takes and answers in cells. The outer edge is always wall, and cells can still be walls
 * and have costs. Its lattice must keep the limits on size. Linear time.
 */
maze_status maze_grid_new_thin(uint32_t rows,
                               uint32_t cols,
                               maze_grid **out);

/**
 * Makes a grid's lattice: the same maze in whole blocks, at twice the scale and with a frame. Cell
 * row, col becomes 2 * row + 1, 2 * col + 1. Costs are left out. Linear time.
 */
maze_status maze_grid_new_lattice(const maze_grid *grid, maze_grid **out);

/**
 * Makes a grid with thin walls from its lattice, whose sides must be odd and at least 3. The frame and
 * the posts are taken to be wall. Linear time.
 */
maze_status maze_grid_new_from_lattice(const maze_grid *lattice,
                                       maze_grid **out);

/**
 * Sets `is_thin` to 1 if a grid is one for thin walls, and else to 0. Constant time.
 */
maze_status maze_grid_has_thin_walls(const maze_grid *grid, int32_t *is_thin);

/**
 * Puts a thin wall on one side of a cell, or takes it away if `wall` is 0. It is also on the other
 * side of the neighbour. At the outer edge this changes nothing. Constant time.
 */
maze_status maze_grid_set_side_wall(maze_grid *grid,
                                    maze_cell cell,
                                    maze_heading side,
                                    int32_t wall);

/**
 * Sets `wall` to 1 if a thin wall or the outer edge is on one side of a cell, and else to 0. Constant
 * time.
 */
maze_status maze_grid_get_side_wall(const maze_grid *grid,
                                    maze_cell cell,
                                    maze_heading side,
                                    int32_t *wall);

/**
 * Sets `can_step` to 1 if a step from a cell passes no thin wall and ends on an open cell, and else to
 * 0. Constant time.
 */
maze_status maze_grid_can_step(const maze_grid *grid,
                               maze_cell cell,
                               maze_heading heading,
                               int32_t *can_step);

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
 * Makes the objective the cost of the cells entered + `cost` * turns. More than UINT32_MAX is
 * MAZE_ERROR_COST_OVERFLOW.
 */
maze_status maze_options_set_turn_cost(maze_options *options, uint64_t cost);

/**
 * Allows only routes with at most so many turns. MAZE_NO_LIMIT allows any.
 */
maze_status maze_options_set_max_turns(maze_options *options, uint64_t max_turns);

/**
 * Allows only routes whose minimized number, and of a pair the first, is at most this. The search
 * stops there. MAZE_NO_LIMIT allows any.
 */
maze_status maze_options_set_max_cost(maze_options *options, uint64_t max_cost);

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
 * Manhattan distance, within the limits. It comes with MAZE_CLOSEST, and a goal may then be in a wall.
 * A field has no use for it, and maze_count refuses it with MAZE_ERROR_BAD_OPTION.
 */
maze_status maze_options_set_closest(maze_options *options,
                                     int32_t closest);

/**
 * Unless `open_ends` is 0, makes the starts and the goals open cells of cost 1, for each query alone. So
 * a unit can be a wall to every other, on a grid that threads share.
 *
 * The first such query on a grid copies it, and the grid keeps a copy for each that runs at the same
 * time. After that, it costs an edit for each end. Where those in walls outnumber an eighth of the
 * grid's side, its views are built again.
 */
maze_status maze_options_set_open_ends(maze_options *options,
                                       int32_t open_ends);

/**
 * Gives each start or goal of a field a cost of its own, which is added to the routes that use it. The
 * costs are copied. There must be one for each end, or none, and for a route or a count there must be
 * none.
 */
maze_status maze_options_set_own_costs(maze_options *options,
                                       const uint32_t *costs,
                                       size_t count);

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
 * Gives the cost as its query priced it: that of the cells that it enters, plus any turn cost * its
 * turns. Constant time.
 */
maze_status maze_route_cost(const maze_route *route, uint64_t *cost);

/**
 * Copies the start, each cell where the heading changes, and the end: one cell for no steps.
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
 * Checks a route against a grid, as after a wall has changed: MAZE_OK or MAZE_BLOCKED. `blocked`,
 * which may be NULL, then gets the first cell that is a wall, or is behind a thin one. Linear in the
 * steps.
 */
maze_status maze_route_check(const maze_route *route,
                             const maze_grid *grid,
                             maze_cell *blocked);

/**
 * The same for the rest of a route, once `steps_taken` have been. The cell that those lead to is left
 * out, since the unit that stands there may be a wall itself.
 */
maze_status maze_route_check_after(const maze_route *route,
                                   const maze_grid *grid,
                                   uint64_t steps_taken,
                                   maze_cell *blocked);

/**
 * Makes a solver.
 */
maze_status maze_solver_new(maze_solver **out);

/**
 * Frees a solver. NULL is fine.
 */
void maze_solver_free(maze_solver *solver);

/**
 * Gives the scratch memory that a solver has allocated, which is that of its largest queries. Pages of
 * it that were never touched take no real memory. Constant time.
 */
maze_status maze_solver_scratch_bytes(const maze_solver *solver,
                                      size_t *bytes);

/**
 * Frees a solver's scratch memory. The next query allocates what it needs.
 */
maze_status maze_solver_release_scratch(maze_solver *solver);

/**
 * Copies the name of the search that gave the last route, count or field, for a person to read. It is
 * empty if none has run. `needed` counts its final zero.
 */
maze_status maze_solver_last_plan(const maze_solver *solver,
                                  char *name,
                                  size_t capacity,
                                  size_t *needed);

/**
 * After a call on this solver has refused a start or a goal, gives that cell: the one of many that is
 * outside the grid or in a wall. After a field has overflowed, it is a cell where it did. Otherwise it
 * may return MAZE_NOTHING.
 */
maze_status maze_solver_fault(const maze_solver *solver,
                              maze_cell *cell);

/**
 * Gives the steps of a shortest route, or returns MAZE_NO_ROUTE. It costs what maze_solve does.
 */
maze_status maze_fewest_steps(maze_solver *solver,
                              const maze_grid *grid,
                              maze_cell start,
                              maze_cell goal,
                              uint64_t *steps);

/**
 * Gives the fewest turns of any route, or returns MAZE_NO_ROUTE if none has at most `max_turns`,
 * which may be MAZE_NO_LIMIT. The first heading is free. It costs what maze_solve does, and a low
 * limit ends the search early.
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
 * top row, else east. Time is linear in the steps, and it needs no scratch memory.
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
 * Gives the number that maze_solve would minimize, and of a pair the first, or returns MAZE_NO_ROUTE. It
 * is a little quicker.
 */
maze_status maze_count(maze_solver *solver,
                       const maze_grid *grid,
                       maze_cell start,
                       const maze_cell *goals,
                       size_t goal_count,
                       const maze_options *options,
                       uint64_t *count);

/**
 * Finds a best route to whichever of the goals is best. With NULL for `options`, that is one of least
 * cost. The route is filled on MAZE_OK and on MAZE_CLOSEST, and is otherwise left empty.
 *
 * Time is at worst about linear in the cells, but for a limit on turns that binds. Scratch memory follows
 * the cells that the search covers, at most about:
 *
 * - for steps, or turns: 1 byte a cell, and 80 for each corner of a wall that it looks at;
 * - for both together, or cost: 40 bytes a cell, and commonly under 10;
 * - under a limit on turns that binds: those, and up to 2^25 nodes of 56 bytes. Past that, which takes
 *   half a minute, it is MAZE_ERROR_TURN_LIMIT_TOO_HARD.
 *
 * A grid under 16 cells wide or high counts as that wide. Thin walls are searched at twice the scale.
 * Once the search meets a cell or a turn that costs more than 4,096 it is about ten times slower, so make
 * a wall of what must be avoided. Least cost on a grid with costs is MAZE_ERROR_TURN_LIMIT_ON_COSTS if a
 * limit on turns rules out every cheapest route but not every route.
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
 * Time and memory are linear in the steps.
 */
maze_status maze_walk(maze_solver *solver,
                      const maze_grid *grid,
                      maze_cell start,
                      maze_cell goal,
                      maze_heading facing,
                      maze_hand hand,
                      maze_route *route);

/**
 * Gives, for every cell, row by row, the number that maze_solve would minimize from the best of the
 * starts to that cell, or MAZE_UNREACHED. `needed` is set to rows * columns. With NULL for `options`,
 * that is the least cost. A count that does not fit is MAZE_ERROR_COST_OVERFLOW.
 *
 * With no starts, no cell is reached. A pair of objectives, or a limit on turns, is MAZE_ERROR_BAD_OPTION.
 *
 * Time is about linear in the cells. Scratch memory is 100 bytes for each start, and 5 for each cell of
 * the 16 by 16 tiles reached, or 9 over terrain. Thin walls are searched at twice the scale, with 35
 * bytes a cell. Over terrain between thin walls, or if a cell or a turn costs about 4,000 or more (2,000
 * between thin walls), it is 25 and the search is ten to thirty times slower.
 */
maze_status maze_field_from(maze_solver *solver,
                            const maze_grid *grid,
                            const maze_cell *starts,
                            size_t count,
                            const maze_options *options,
                            uint32_t *counts,
                            size_t capacity,
                            size_t *needed);

/**
 * Like maze_field_from, but from every cell to the best of the goals.
 */
maze_status maze_field_to(maze_solver *solver,
                          const maze_grid *grid,
                          const maze_cell *goals,
                          size_t count,
                          const maze_options *options,
                          uint32_t *counts,
                          size_t capacity,
                          size_t *needed);

/**
 * Four fields of maze_field_from, end to end, for an end facing of north, east, south and west, in
 * place of the options' own. It costs one field, and a pass over the cells for each heading.
 */
maze_status maze_heading_fields_from(maze_solver *solver,
                                     const maze_grid *grid,
                                     const maze_cell *starts,
                                     size_t count,
                                     const maze_options *options,
                                     uint32_t *counts,
                                     size_t capacity,
                                     size_t *needed);

/**
 * Likewise four fields of maze_field_to, for each facing.
 */
maze_status maze_heading_fields_to(maze_solver *solver,
                                   const maze_grid *grid,
                                   const maze_cell *goals,
                                   size_t count,
                                   const maze_options *options,
                                   uint32_t *counts,
                                   size_t capacity,
                                   size_t *needed);

/**
 * Brings a field up to date after some cells have changed, so that `counts` holds exactly what
 * maze_field_to would give. It must hold that call's result from before the changes, for the same goals
 * and options, and `length` must be rows * columns. `changed` must list each cell whose wall or cost has
 * changed, and a cell beside each thin wall that has. It may list others too.
 *
 * Time follows the counts that change, plus the number of goals. If those are many, or if turns count,
 * it fills the field again. That takes at most about twice as long as maze_field_to.
 */
maze_status maze_repair_field_to(maze_solver *solver,
                                 const maze_grid *grid,
                                 const maze_cell *goals,
                                 size_t count,
                                 const maze_options *options,
                                 const maze_cell *changed,
                                 size_t changed_count,
                                 uint32_t *counts,
                                 size_t length);

/**
 * Likewise for maze_field_from.
 */
maze_status maze_repair_field_from(maze_solver *solver,
                                   const maze_grid *grid,
                                   const maze_cell *starts,
                                   size_t count,
                                   const maze_options *options,
                                   const maze_cell *changed,
                                   size_t changed_count,
                                   uint32_t *counts,
                                   size_t length);

/**
 * Gives the first move from a cell toward the goals. `counts`, of which there are `length`, must be
 * what maze_field_to gave for these goals and these options. It returns MAZE_NOTHING at a cell
 * that was not reached, and at a goal unless another is as good from there. Ties go to the first of
 * north, east, south and west.
 *
 * If the grid has changed since, the move is the best that is still possible and leads to a lower count.
 * So it never enters a wall, and there may be none.
 *
 * Where turns count it is MAZE_ERROR_NEEDS_HEADINGS: see maze_next_move_facing. Constant time, but linear
 * in the goals if they are open or have costs of their own, or if the best move is no longer possible.
 */
maze_status maze_next_move_to(const maze_grid *grid,
                              const maze_cell *goals,
                              size_t count,
                              const maze_options *options,
                              const uint32_t *counts,
                              size_t length,
                              maze_cell cell,
                              maze_heading *heading);

/**
 * Likewise for what maze_field_from gave: the first move back toward the starts.
 */
maze_status maze_next_move_from(const maze_grid *grid,
                                const maze_cell *starts,
                                size_t count,
                                const maze_options *options,
                                const uint32_t *counts,
                                size_t length,
                                maze_cell cell,
                                maze_heading *heading);

/**
 * Likewise for what maze_heading_fields_to gave: the heading of the next step from a cell with a facing.
 * At a goal, only the turn to an end facing is left. Ties go to the fewest turns, and then to the right.
 *
 * Constant time. For MAZE_TURNS, or with open ends on a grid with costs, it is linear in the goals.
 */
maze_status maze_next_move_facing(const maze_grid *grid,
                                  const maze_cell *goals,
                                  size_t count,
                                  const maze_options *options,
                                  const uint32_t *counts,
                                  size_t length,
                                  maze_cell cell,
                                  maze_heading facing,
                                  maze_heading *heading);

/**
 * Builds an index, and holds at most `max_bytes` while it does, which may be SIZE_MAX. The finished
 * index takes about a quarter of what its build needs.
 *
 * Game and city maps take a few bytes, and tens of nanoseconds, a cell. The cost grows with the islands
 * of wall: 512 by 512 cells with 25% scattered walls take 60 MB and four seconds. A build that needs
 * more is MAZE_ERROR_INDEX_TOO_LARGE, and a grid with costs is MAZE_ERROR_INDEX_OF_COSTS.
 */
maze_status maze_index_new(const maze_grid *grid,
                           size_t max_bytes,
                           maze_index **out);

/**
 * Frees an index. NULL is fine.
 */
void maze_index_free(maze_index *index);

/**
 * Gives the memory that an index holds. Constant time.
 */
maze_status maze_index_bytes(const maze_index *index, size_t *bytes);

/**
 * Gives the steps of a shortest route, or returns MAZE_NO_ROUTE. It allocates nothing, and takes tens
 * of nanoseconds on most maps and hundreds among scattered walls. Cells in different regions take
 * constant time.
 */
maze_status maze_index_steps(const maze_index *index,
                             maze_cell start,
                             maze_cell goal,
                             uint64_t *steps);

/**
 * Fills a route with a shortest one, which need not be the one that a search finds, or returns
 * MAZE_NO_ROUTE. The time is that of maze_index_steps, and a look into the index for every two legs.
 * It allocates only if the route's storage is too small.
 */
maze_status maze_index_route(const maze_index *index,
                             maze_cell start,
                             maze_cell goal,
                             maze_route *route);

/**
 * Gives the fewest steps from each start to each goal, a row for each start, with MAZE_UNREACHED where
 * there is no route. Costs are ignored. `needed` is set to `start_count` * `goal_count`.
 *
 * It takes the quickest of three ways: a search for each pair, a field for each cell of the shorter
 * list, or an index, which is freed afterwards and may take up to 1 GiB to build. So it takes little
 * longer than those fields would, and often far less.
 */
maze_status maze_matrix(maze_solver *solver,
                        const maze_grid *grid,
                        const maze_cell *starts,
                        size_t start_count,
                        const maze_cell *goals,
                        size_t goal_count,
                        uint32_t *steps,
                        size_t capacity,
                        size_t *needed);

/**
 * Lists the cells that maze_field_from would give a count, in no set order. With
 * maze_options_set_max_cost, time and memory follow those cells, and not the size of the grid.
 *
 * Asking for the size is a search too. So offer room for all: a start has at most 2 * n * (n + 1) + 1
 * cells within n steps, or a cost of n.
 */
maze_status maze_within_from(maze_solver *solver,
                             const maze_grid *grid,
                             const maze_cell *starts,
                             size_t count,
                             const maze_options *options,
                             maze_reached *reached,
                             size_t capacity,
                             size_t *needed);

/**
 * Likewise for maze_field_to.
 */
maze_status maze_within_to(maze_solver *solver,
                           const maze_grid *grid,
                           const maze_cell *goals,
                           size_t count,
                           const maze_options *options,
                           maze_reached *reached,
                           size_t capacity,
                           size_t *needed);

/**
 * Replaces a grid with a text grid, a maze of thin walls or a Moving AI map, in linear time. An error
 * leaves it as it was.
 *
 * `walls` and `separator` are as for a maze_parser, which has more settings. `walls` and `error` may be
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
 * Where a maze's frame has exactly two gaps, gives the middle of each, in reading order. Otherwise it
 * returns MAZE_NOTHING. The gaps of a text with no marks are those that were read, which is the only
 * way that thin walls have any. Linear in the sides.
 */
maze_status maze_grid_doors(const maze_grid *grid,
                            maze_cell *first,
                            maze_cell *second);

/**
 * Makes a parser with no settings.
 */
maze_status maze_parser_new(maze_parser **out);

/**
 * Frees a parser. NULL is fine.
 */
void maze_parser_free(maze_parser *parser);

/**
 * Makes just these characters walls. The marks stay, and all else is open. Where cells are separated,
 * it is a list that may hold numbers and words, as in "12,7".
 *
 * This string and the next two are UTF-8, and are copied. NULL brings back the usual characters, and an
 * empty one makes each reading MAZE_ERROR_PARSE.
 */
maze_status maze_parser_set_walls(maze_parser *parser,
                                  const char *walls);

/**
 * Names the start's mark, in place of S and A.
 */
maze_status maze_parser_set_start(maze_parser *parser, const char *mark);

/**
 * Names the goals' marks, in place of E, B, G and F.
 */
maze_status maze_parser_set_goal(maze_parser *parser, const char *marks);

/**
 * Says what is between the cells.
 */
maze_status maze_parser_set_separator(maze_parser *parser, maze_separator separator);

/**
 * Says that the grid is just these lines, which count from 1. `last` may be MAZE_NO_LIMIT. With 0 for
 * both, the parser finds the lines again.
 */
maze_status maze_parser_set_lines(maze_parser *parser,
                                  uint64_t first,
                                  uint64_t last);

/**
 * Unless `costs` is 0, takes numbers as the costs of their cells.
 */
maze_status maze_parser_set_costs(maze_parser *parser, int32_t costs);

/**
 * Like maze_grid_parse, under a parser's settings.
 */
maze_status maze_parser_read(maze_parser *parser,
                             maze_grid *grid,
                             const char *text,
                             size_t length,
                             maze_parse_error *error);

/**
 * Copies a line to show to the user, in UTF-8: what the last reading inferred beyond the plain form,
 * which is often nothing, or the whole of why it was refused. `needed` counts its final zero.
 */
maze_status maze_parser_notes(const maze_parser *parser,
                              char *notes,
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

#endif  /* LIBMAZE_MAZE_H_INCLUDED */

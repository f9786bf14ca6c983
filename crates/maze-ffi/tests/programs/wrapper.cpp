// Each member of maze.hpp reaches the right C call.
#include <fstream>
#include <set>
#include <sstream>
#include <unordered_set>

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

void routes() {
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
  EXPECT(route.turns() == 3 && route.cells().size() == 9 && !route.first_blocked(grid));
  EXPECT(route.corners() == (std::vector<Cell>{start, {2, 4}, {2, 0}, goal}));
  grid.set_wall({1, 0}, true);
  EXPECT(route.first_blocked(grid) == Cell(1, 0));
  EXPECT(!solver.closest(grid, start, {goal})->reaches_goal && solver.closest(grid, start, {start})->reaches_goal);
  EXPECT(route.first_blocked_after(grid, 6) == Cell(1, 0) && !route.first_blocked_after(grid, 7));
  Route reused;
  EXPECT(!solver.solve_into(reused, grid, start, goal) && solver.solve_into(reused, grid, start, {1, 4}));
  EXPECT(reused.moves() == "S");

  EXPECT(Grid({"..#", "#.."}).rows() == 2 && Grid({".*"}, '*').is_wall({0, 1}));
  grid = Grid(maze, 2, 3);
  EXPECT(solver.fewest_steps(grid, {y1, y1}, {1, 2}) == 3u);
  EXPECT(Grid::parse("S 1 E", "1", Separator::space).goals() == std::vector<Cell>(1, Cell(0, 2)));

  EXPECT(thrown([&] { solver.fewest_steps(grid, {-1, 0}, goal); }) == MAZE_ERROR_START_OUTSIDE);
  const WalksAndSteps all = solver.walks_and_steps(Grid(3, 3), {0, 0}, {1, 1});
  EXPECT(!all.left && !all.right && all.shortest == 2u);
}

void grids() {
  const char digits[2][8] = {{0, 1}, {1, 0}};
  Grid grid(digits, 2, 2, 1);
  EXPECT(grid.is_wall({0, 1}) && !grid.doors());
  EXPECT(thrown([&] { grid.load(digits, 2, 2, 8); }) == MAZE_ERROR_BAD_SIZE);
  grid.load(digits[0], 2, 2, 8, 0);
  EXPECT(grid.is_wall({0, 0}) && !grid.has_costs());
  grid.load_costs(digits, 2, 2, CostTable{5, 6});
  EXPECT(grid.has_costs() && grid.cost({0, 1}) == 6);
  grid.set_costs({1, 2, 3, 4});
  grid.set_cost({0, 0}, 9);
  grid.set_walls({{0, 1}, {1, 1}}, true);
  EXPECT(grid.cost({0, 0}) == 9 && grid.cost({1, 0}) == 3 && grid.cost({1, 1}) == 0);
  EXPECT(Grid({"#.##", "#...", "####"}).doors() == (std::array<Cell, 2>{{{0, 1}, {1, 3}}}));

  grid = Grid::with_thin_walls(2, 2);
  grid.set_side_wall({0, 0}, Heading::east, true);
  EXPECT(grid.to_lattice().is_wall({1, 2}));
  grid = Grid::from_lattice(grid.to_lattice());
  EXPECT(grid.has_thin_walls() && grid.has_side_wall({0, 1}, Heading::west) && grid.can_step({0, 1}, Heading::south));

  EXPECT(thrown([] { Grid(std::vector<std::string>{"..", "."}); }) == MAZE_ERROR_BAD_SIZE);
  EXPECT(thrown([] { Grid(maze, 5, 3); }) == MAZE_ERROR_BAD_SIZE);
  EXPECT(thrown([] { Grid(std::size_t(-1), 1); }) == MAZE_ERROR_BAD_SIZE);
  EXPECT(thrown([] { Grid::parse("S.?"); }) == MAZE_ERROR_PARSE);
}

void copies_and_cells() {
  const bool blocked[3][4] = {{}, {}, {false, false, false, true}};
  Grid map(1, 1);
  map.load(blocked, 3, 4, true);
  Grid copy = map;
  map.set_cost({2, 3}, 7);
  EXPECT(copy.is_wall({2, 3}) && !copy.is_wall({2, 2}) && !copy.has_costs());
  EXPECT(!map.for_unit(2).is_wall({0, 2}) && map.for_unit(2).is_wall({1, 2}));
  EXPECT(!map.for_radius(1).is_wall({1, 2}) && map.for_radius(1.5).is_wall({1, 2}));
  Grid restored = std::move(copy);
  restored.set_cells(map.wall_flags(), map.all_costs());
  copy = restored;
  copy.set_wall({2, 3}, false);
  EXPECT(copy.cost({2, 3}) == 7 && restored.is_wall({2, 3}));
  const std::vector<std::uint8_t> tiles{0, 255, 255, 0};
  map.load(tiles.data(), 2, 2, 2, 255);
  EXPECT(map.is_wall({0, 1}) && !map.is_wall({1, 1}));

  const Cell cell(1, 1), above = cell.moved(Heading::north), beside = cell.moved(Heading::east, 2);
  EXPECT(above == Cell(0, 1) && beside == Cell(1, 3) && above.moved(Heading::north) == Cell(-1, 1));
  EXPECT(*std::set<Cell>({cell, beside, above}).begin() == above && beside > cell);
  EXPECT(std::unordered_set<Cell>({cell, above, cell}).size() == 2);
}

void fields() {
  Grid grid(2, 3);
  grid.set_costs({1, 9, 0, 2, 2, 2});
  Solver solver;
  const Cell start(0, 0), goal(0, 2);
  EXPECT(solver.solve(grid, start, goal, Options().open_ends())->cost() == 7);
  EXPECT(!solver.count(grid, start, goal, Options().open_ends().max_cost(6)));
  EXPECT(solver.count_any(grid, start, {{0, 1}, {1, 2}}) == 6u && !solver.last_plan().empty());
  EXPECT(solver.field(grid, {start}) == (Counts{0, 9, MAZE_UNREACHED, 2, 4, 6}));

  EXPECT(solver.field(grid, FieldQuery::from_starts({})) == Counts(6, MAZE_UNREACHED));

  const FieldQuery chase = FieldQuery::to_goals({goal}, Options().open_ends());
  Counts counts = solver.field(grid, chase);
  EXPECT(counts == (Counts{7, 1, 0, 5, 3, 1}));
  EXPECT(chase.next_move(grid, counts, start) == Heading::south && !chase.next_move(grid, counts, goal));
  EXPECT(thrown([&] { chase.next_move(grid, Counts(5), start); }) == MAZE_ERROR_SHORT_BUFFER);
  solver.repair_field(counts, grid, chase, {start});
  EXPECT(counts == solver.field(grid, chase));
  const FieldQuery spread = FieldQuery::from_starts({start, {1, 2}}, Options().max_cost(4), {3, 0});
  solver.field_into(counts, grid, spread);
  EXPECT(counts == (Counts{3, MAZE_UNREACHED, MAZE_UNREACHED, 4, 2, 0}));
  EXPECT(spread.next_move(grid, counts, {1, 0}) == Heading::east && solver.within(grid, spread).size() == 4);
  EXPECT(solver.within(Grid(20, 20), FieldQuery::to_goals({start})).size() == 400);

  const FieldQuery drive = FieldQuery::to_goals({goal}, Options().open_ends().turn_cost(2));
  counts = solver.heading_fields(grid, drive);
  EXPECT(counts.size() == 24 && drive.next_move_facing(grid, counts, start, Heading::east) == Heading::east);
  EXPECT(drive.next_move_facing(grid, counts, start, Heading::south) == Heading::south);
  EXPECT(thrown([&] { spread.next_move_facing(grid, counts, start, Heading::east); }) == MAZE_ERROR_NEEDS_HEADINGS);

  EXPECT(solver.scratch_bytes() > 0);
  solver.release_scratch();
  EXPECT(solver.scratch_bytes() == 0);
}

void many_queries() {
  const Grid grid({".#.#.", "...#."});
  const Index index(grid, SIZE_MAX);
  EXPECT(index.bytes() > 0 && index.fewest_steps({0, 0}, {0, 2}) == 4u && !index.fewest_steps({0, 0}, {0, 4}));
  EXPECT(index.route({0, 0}, {0, 2})->moves() == "SEEN" && !index.route({0, 0}, {0, 4}));
  EXPECT(thrown([&] { Index(grid, 1); }) == MAZE_ERROR_INDEX_TOO_LARGE);

  Solver solver;
  EXPECT(solver.matrix(grid, {{0, 0}}, {{0, 2}, {0, 4}}) == (std::vector<std::uint32_t>{4, MAZE_UNREACHED}));
  try {
    solver.solve_any(grid, {0, 0}, {{0, 2}, {1, 3}});
    EXPECT(false);
  } catch (const Error &error) {
    EXPECT(error.cell() == Cell(1, 3) && error.what() == std::string("the goal is in a wall, or a wide unit does not fit there: 1,3"));
  }
}

void texts() {
  Parser parser;
  EXPECT(parser.walls("1").separator(Separator::comma).read("0,1").is_wall({0, 1}));
  const Grid marked = Parser().start("p").goal("q").lines(2, 2).costs().read("1,1,1\np,7,q\n");
  EXPECT(marked.rows() == 1 && marked.cost({0, 1}) == 7 && marked.starts()[0].col == 0 && marked.goals()[0].col == 2);
  parser = Parser();
  parser.read("The old mill\nS.#\n..E\n");
  EXPECT(parser.notes().find("skipped") != std::string::npos);
  EXPECT(thrown([&] { parser.walls("").read("S#E"); }) == MAZE_ERROR_PARSE);

  Grid grid(1, 1);
  const std::string input = "2\n1 2\n..\n7 2 1 1 1\n1 2\n.x\n";
  std::istringstream stream(input);
  std::vector<Reader> readers;
  readers.emplace_back(Problem::hdu1728, input);
  readers.emplace_back(Problem::hdu1728, stream);
  for (Reader &reader : readers) {
    const std::optional<Case> first = reader.next(grid);
    EXPECT(first->start == Cell(0, 1) && first->goal == Cell(0, 0) && first->max_turns == 7 && grid.cols() == 2);
    try {
      reader.next(grid);
      EXPECT(false);
    } catch (const ParseError &error) {
      EXPECT(error.case_number() == 2 && error.line() == 6 && error.column() == 2);
    }
  }
  EXPECT(!Reader(Problem::poj3083, "0").next(grid));
  std::ifstream unopened("");
  EXPECT(thrown([&] { Reader(Problem::poj3083, unopened); }) == MAZE_ERROR_READ);
}

int main() {
  routes();
  grids();
  copies_and_cells();
  fields();
  many_queries();
  texts();
  EXPECT(library_version() == MAZE_VERSION && library_version_number() == MAZE_VERSION_NUMBER);
  return FINISH();
}

// Times one way to find routes on a Moving AI map: maps METHOD MAP SCEN
//
// The methods `array-steps` and `array-turns` are rivals; the rest call the library through its C API.
#include "scenario.hpp"

// What both rivals have: a queue, and a byte for each cell that is 0 until the cell is reached.
struct Flood {
  const Map &map;
  std::vector<uint8_t> blank, marks;
  std::vector<uint32_t> queue;
  size_t queued = 0;
  static constexpr uint8_t WALL = 0x80;

  explicit Flood(const Map &map) : map(map), queue(map.open.size() + 1) {
    for (const char is_open : map.open) blank.push_back(is_open ? 0 : WALL);
    marks = blank;
  }

  // Undoes the last search, in the time that it took, and queues the start.
  void restart(uint32_t start) {
    if (queued > marks.size() / 32) marks = blank;
    else for (size_t at = 0; at < queued; at++) marks[queue[at]] = 0;
    queue[0] = start;
    queued = 1;
    marks[start] = 4;
  }
};

// Breadth-first search, with no branch to mispredict in its inner loop.
struct StepSearch : Flood {
  using Flood::Flood;

  long operator()(Task task) {
    const uint32_t start = map.index(task.start), goal = map.index(task.goal), down = map.stride;
    if (!map.open[start] || !map.open[goal]) return -1;
    restart(start);
    uint8_t *const mark = marks.data();
    uint32_t *const waiting = queue.data();
    size_t taken = 0, count = 1;
    long steps = 0;
    for (; !mark[goal] && taken < count; steps++)
      for (const size_t end = count; taken < end; taken++) {
        const uint32_t cell = waiting[taken];
        for (const uint32_t next : {cell - 1, cell + 1, cell - down, cell + down}) {
          waiting[count] = next;
          count += !mark[next];
          mark[next] = 1;
        }
      }
    queued = count;
    return mark[goal] ? steps : -1;
  }
};

// The same, where a level is a turn. Bit 0 of a mark says that a ray has passed across, and bit 1 down.
struct RaySearch : Flood {
  using Flood::Flood;

  long operator()(Task task) {
    const uint32_t start = map.index(task.start), goal = map.index(task.goal), down = map.stride;
    if (!map.open[start] || !map.open[goal]) return -1;
    restart(start);
    uint8_t *const mark = marks.data();
    uint32_t *const waiting = queue.data();
    size_t taken = 0, count = 1;
    const auto cast = [&](uint32_t cell, uint32_t step, uint8_t bit) {
      for (uint8_t old; (old = mark[cell += step]) != WALL; mark[cell] = old | bit) {
        waiting[count] = cell;
        count += !old;
      }
    };
    long legs = 0;
    for (; !mark[goal] && taken < count; legs++)
      for (const size_t end = count; taken < end && !mark[goal]; taken++) {
        const uint32_t cell = waiting[taken], passed = mark[cell];
        if (!(passed & 1)) cast(cell, 1, 1), cast(cell, -1u, 1);
        if (!(passed & 2)) cast(cell, down, 2), cast(cell, -down, 2);
      }
    queued = count;
    return mark[goal] ? std::max(legs - 1, 0L) : -1;
  }
};

int main(int argc, char **argv) {
  if (argc != 4) return fputs("usage: maps METHOD MAP SCEN\n", stderr), 2;
  const std::string method = argv[1];
  const Map map(argv[2]);
  const std::vector<Task> tasks = read_tasks(argv[3]);
  if (method == "array-steps") return report(tasks, StepSearch(map));
  if (method == "array-turns") return report(tasks, RaySearch(map));

  Library library(map);
  uint64_t count;
  const auto steps = [&](Task task) {
    maze_fewest_steps(library.solver, library.grid, task.start, task.goal, &count);
    return long(count);
  };
  const auto turns = [&](Task task) {
    maze_fewest_turns(library.solver, library.grid, task.start, task.goal, MAZE_NO_LIMIT, &count);
    return long(count);
  };
  const auto routes = [&](maze_objective objective, auto read) {
    maze_options_set_objective(library.options, objective);
    return report(tasks, [&](Task task) { return library.solve(task, read); });
  };
  if (method == "steps") return report(tasks, steps);
  if (method == "turns") return report(tasks, turns);
  if (method == "steps-route") return routes(MAZE_STEPS, maze_route_steps);
  if (method == "turns-route") return routes(MAZE_TURNS, maze_route_turns);
  if (method == "steps,turns") return routes(MAZE_STEPS_THEN_TURNS, maze_route_steps);
  if (method == "load") return report(tasks, [&](Task task) { return library.load(map), steps(task); });
  return fprintf(stderr, "no such method: %s\n", argv[1]), 2;
}

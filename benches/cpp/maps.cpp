// Times one way to find routes on a Moving AI map: maps METHOD MAP SCEN
//
// The methods `array-steps` and `array-turns` are rivals; the rest call the library through its C API.
#include "scenario.hpp"

// Breadth-first search on flat arrays. Each query has its own stamp, so nothing is ever cleared.
// A level is one step or, with RAYS, one turn.
template <bool RAYS> struct ArraySearch {
  const Map &map;
  std::vector<uint32_t> stamps, queue;
  uint32_t stamp = 0;

  explicit ArraySearch(const Map &map) : map(map), stamps(map.open.size()), queue(map.open.size()) {
    for (size_t cell = 0; cell < stamps.size(); cell++) stamps[cell] = map.open[cell] ? 0 : UINT32_MAX;
  }

  long operator()(Task task) {
    const uint32_t start = map.index(task.start), goal = map.index(task.goal), down = map.stride;
    if (!map.open[start] || !map.open[goal]) return -1;
    // Past `first`, bit 0 of a stamp says that a ray has passed across, and bit 1 down.
    const uint32_t first = stamp += 4;
    uint32_t *const seen = stamps.data(), *head = queue.data(), *tail = head;
    seen[*tail++ = start] = first;
    long level = 0;
    for (; seen[goal] < first; level++) {
      if (head == tail) return -1;
      for (const uint32_t *end = tail; head < end; head++) {
        const uint32_t cell = *head, passed = seen[cell];
        for (const uint32_t move : {1u, -1u, down, -down}) {
          const uint32_t axis = move + 1 <= 2 ? 1 : 2;
          if (RAYS && passed & axis) continue;
          for (uint32_t next = cell + move; RAYS ? seen[next] != UINT32_MAX : seen[next] < first; next += move) {
            if (seen[next] < first) seen[ *tail++ = next] = first;
            if (!RAYS) break;
            seen[next] |= axis;
          }
        }
      }
    }
    return RAYS ? std::max(level - 1, 0L) : level;
  }
};

int main(int argc, char **argv) {
  if (argc != 4) return fputs("usage: maps METHOD MAP SCEN\n", stderr), 2;
  const std::string method = argv[1];
  const Map map(argv[2]);
  const std::vector<Task> tasks = read_tasks(argv[3]);
  if (method == "array-steps") return report(tasks, ArraySearch<false>(map));
  if (method == "array-turns") return report(tasks, ArraySearch<true>(map));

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

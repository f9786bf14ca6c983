// Times one method on a Moving AI map: maps METHOD MAP SCEN
//
// It prints an answer a line, and `us_per_query N` on standard error. The methods `array-steps` and
// `array-turns` are rivals; the rest call the library through its C API.
#include <algorithm>
#include <chrono>
#include <cstdio>
#include <fstream>
#include <string>
#include <vector>

#include "maze.h"

struct Task {
  maze_cell start, goal;
};

// A byte a cell, 1 for open, with a frame of wall.
struct Map {
  uint32_t rows = 0, cols = 0, stride = 0;
  std::vector<char> open;

  explicit Map(const char *path) {
    std::ifstream file(path);
    std::string word;
    while (file >> word && word != "map") {
      if (word == "height") file >> rows;
      if (word == "width") file >> cols;
    }
    stride = cols + 2;
    open.resize(size_t(rows + 2) * stride);
    for (uint32_t row = 0; row < rows && file >> word; row++)
      for (uint32_t col = 0; col < cols; col++)
        open[index({row, col})] = word[col] == '.' || word[col] == 'G' || word[col] == 'S';
  }
  uint32_t index(maze_cell cell) const { return (cell.row + 1) * stride + cell.col + 1; }
};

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

// The microseconds of the quickest of several runs.
template <class Run> double quickest(Run run) {
  using Clock = std::chrono::steady_clock;
  double best = 1e300, total = 0;
  for (int runs = 0; runs < 3 || total < 20e3; runs++) {
    const auto began = Clock::now();
    run();
    const double took = std::chrono::duration<double, std::micro>(Clock::now() - began).count();
    best = std::min(best, took), total += took;
  }
  return best;
}

template <class Solve> int report(const std::vector<Task> &tasks, Solve solve) {
  std::vector<long> answers(tasks.size());
  const double took = quickest([&] {
    for (size_t task = 0; task < tasks.size(); task++) answers[task] = solve(tasks[task]);
  });
  for (long answer : answers) printf("%ld\n", answer);
  fprintf(stderr, "us_per_query %.4f\n", took / tasks.size());
  return 0;
}

int main(int argc, char **argv) {
  if (argc != 4) return fputs("usage: maps METHOD MAP SCEN\n", stderr), 2;
  const std::string method = argv[1];
  const Map map(argv[2]);
  std::vector<Task> tasks;
  std::ifstream scenario(argv[3]);
  for (std::string line; getline(scenario, line);) {
    Task task;
    if (sscanf(line.c_str(), "%*s %*s %*s %*s %u %u %u %u", &task.start.col, &task.start.row,
               &task.goal.col, &task.goal.row) == 4)
      tasks.push_back(task);
  }
  if (method == "array-steps") return report(tasks, ArraySearch<false>(map));
  if (method == "array-turns") return report(tasks, ArraySearch<true>(map));

  maze_grid *grid;
  maze_solver *solver;
  maze_options *options;
  maze_route *route;
  if (maze_grid_new(1, 1, &grid) || maze_solver_new(&solver) || maze_options_new(&options) || maze_route_new(&route))
    return 2;
  const auto load = [&] { maze_grid_load(grid, &map.open[map.index({0, 0})], map.rows, map.cols, map.stride, 0); };
  load();
  // With no route a count is UINT64_MAX, which prints as -1.
  uint64_t count;
  const auto steps = [&](Task task) { return maze_fewest_steps(solver, grid, task.start, task.goal, &count), long(count); };
  const auto turns = [&](Task task) {
    return maze_fewest_turns(solver, grid, task.start, task.goal, MAZE_NO_LIMIT, &count), long(count);
  };
  std::vector<maze_cell> corners(map.open.size());
  const auto with_corners = [&](Task task) {
    size_t needed;
    maze_solve(solver, grid, task.start, &task.goal, 1, options, route);
    maze_route_corners(route, corners.data(), corners.size(), &needed);
    return maze_route_steps(route, &count), long(count);
  };

  if (method == "steps") return report(tasks, steps);
  if (method == "turns") return report(tasks, turns);
  if (method == "corners") return report(tasks, with_corners);
  if (method == "steps,turns") return maze_options_set_objective(options, MAZE_STEPS_THEN_TURNS), report(tasks, with_corners);
  if (method == "load") return report(tasks, [&](Task task) { return load(), steps(task); });
  return fprintf(stderr, "no such method: %s\n", argv[1]), 2;
}

// What a timed program needs: a Moving AI map, its queries, and a clock.
// The program prints an answer a line, and `us_per_query N` on standard error.
#pragma once

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <cstdlib>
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

inline std::vector<Task> read_tasks(const char *path) {
  std::vector<Task> tasks;
  std::ifstream scenario(path);
  for (std::string line; getline(scenario, line);) {
    Task task;
    if (sscanf(line.c_str(), "%*s %*s %*s %*s %u %u %u %u", &task.start.col, &task.start.row,
               &task.goal.col, &task.goal.row) == 4)
      tasks.push_back(task);
  }
  return tasks;
}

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

// The library's handles. With no route a count is UINT64_MAX, which prints as -1.
struct Library {
  maze_grid *grid;
  maze_solver *solver;
  maze_options *options;
  maze_route *route;
  std::vector<maze_cell> corners;

  explicit Library(const Map &map) : corners(map.open.size()) {
    if (maze_grid_new(1, 1, &grid) || maze_solver_new(&solver) || maze_options_new(&options) || maze_route_new(&route))
      exit(2);
    load(map);
  }

  void load(const Map &map) { maze_grid_load(grid, &map.open[map.index({0, 0})], map.rows, map.cols, map.stride, 0); }

  // Finds a route, copies its corners out, and gives the count that `read` reads from it.
  long solve(Task task, maze_status (*read)(const maze_route *, uint64_t *)) {
    size_t needed;
    uint64_t count;
    maze_solve(solver, grid, task.start, &task.goal, 1, options, route);
    maze_route_corners(route, corners.data(), corners.size(), &needed);
    read(route, &count);
    return long(count);
  }
};

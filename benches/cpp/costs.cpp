// Times fields and cheapest routes on a Moving AI map: costs maze|plain field|route TURN_COST flat|terrain MAP SCEN
//
// `maze` is the library, through its C API, and `plain` the rival. A field is filled from the start of every
// tenth query, and its answer is the count at the goal.
#include "scenario.hpp"

// Patches of 6x6 cells, of which half cost 1, a quarter 2 and a quarter 5.
uint16_t terrain_at(uint32_t row, uint32_t col) {
  uint32_t mixed = (row / 6) * 0x9e3779b1u ^ (col / 6) * 0x85ebca77u;
  mixed = (mixed ^ mixed >> 15) * 0x2c1b3c6du;
  return mixed >> 31 ? 1 : mixed >> 30 ? 2 : 5;
}

// A cost for each cell of the map with its frame, or 0 for a wall.
std::vector<uint16_t> framed_costs(const Map &map, bool has_terrain) {
  std::vector<uint16_t> costs(map.open.begin(), map.open.end());
  for (uint32_t row = 0; row < map.rows && has_terrain; row++)
    for (uint32_t col = 0; col < map.cols; col++) costs[map.index({row, col})] *= terrain_at(row, col);
  return costs;
}

// A field of steps by breadth-first search, with no branch to mispredict in its inner loop.
struct StepQueue {
  const Map &map;
  std::vector<char> unseen;
  std::vector<uint32_t> steps, queue;

  explicit StepQueue(const Map &map) : map(map), steps(map.open.size()), queue(map.open.size() + 1) {}

  long operator()(Task task) {
    unseen = map.open;
    std::fill(steps.begin(), steps.end(), UINT32_MAX);
    char *const is_unseen = unseen.data();
    uint32_t *const waiting = queue.data(), *const counts = steps.data();
    const uint32_t start = map.index(task.start), down = map.stride;
    size_t taken = 0, queued = is_unseen[start];
    waiting[0] = start;
    is_unseen[start] = 0;
    for (uint32_t level = 0; taken < queued; level++)
      for (const size_t end = queued; taken < end; taken++) {
        const uint32_t cell = waiting[taken];
        counts[cell] = level;
        for (const uint32_t next : {cell - down, cell - 1, cell + 1, cell + down}) {
          waiting[queued] = next;
          queued += is_unseen[next];
          is_unseen[next] = 0;
        }
      }
    return int32_t(counts[map.index(task.goal)]);
  }
};

// Dial's form of Dijkstra's algorithm or, for a route, of A*. Where turns cost something, there are two states
// a cell: facing along its column, and along its row.
template <bool IS_ROUTE, uint32_t AXES> struct Dial {
  struct Entry {
    uint32_t state, cost;
    int down, right;  // from the goal
  };
  static constexpr uint32_t RING = 32;  // more than a move can add to an estimate
  const Map &map;
  std::vector<uint16_t> costs;
  uint32_t turn_cost;
  std::vector<uint32_t> least, reached;
  std::vector<Entry> ring[RING];
  size_t waiting = 0;

  Dial(const Map &map, bool has_terrain, uint32_t turn_cost)
      : map(map), costs(framed_costs(map, has_terrain)), turn_cost(turn_cost), least(AXES * costs.size(), UINT32_MAX) {}

  void offer(Entry entry) {
    if (entry.cost >= least[entry.state]) return;
    least[entry.state] = entry.cost;
    if (IS_ROUTE) reached.push_back(entry.state);
    ring[(entry.cost + (IS_ROUTE ? abs(entry.down) + abs(entry.right) : 0)) % RING].push_back(entry);
    waiting++;
  }

  void step(Entry from, int down, int right) {
    const uint32_t state = from.state + AXES * (down * map.stride + right);
    if (const uint32_t cost = costs[state / AXES]) offer({state, from.cost + cost, from.down + down, from.right + right});
  }

  void expand(Entry entry) {
    const bool is_across = entry.state % AXES;
    if (!is_across) step(entry, -1, 0), step(entry, 1, 0);
    if (is_across || AXES == 1) step(entry, 0, -1), step(entry, 0, 1);
    if (AXES == 2) offer({entry.state ^ 1, entry.cost + turn_cost, entry.down, entry.right});
  }

  long operator()(Task task) {
    if (!IS_ROUTE) std::fill(least.begin(), least.end(), UINT32_MAX);
    for (const uint32_t state : reached) least[state] = UINT32_MAX;
    reached.clear();
    for (auto &bucket : ring) bucket.clear();
    waiting = 0;
    const uint32_t start = map.index(task.start), goal = map.index(task.goal);
    if (!costs[start]) return -1;
    const int down = task.start.row - task.goal.row, right = task.start.col - task.goal.col;
    for (uint32_t axis = 0; axis < AXES; axis++) offer({AXES * start + axis, 0, down, right});
    for (uint32_t now = IS_ROUTE ? abs(down) + abs(right) : 0; waiting; now++)
      for (auto &bucket = ring[now % RING]; !bucket.empty(); waiting--) {
        const Entry entry = bucket.back();
        bucket.pop_back();
        if (IS_ROUTE && entry.state / AXES == goal) return entry.cost;
        if (entry.cost == least[entry.state]) expand(entry);
      }
    return int32_t(std::min(least[AXES * goal], least[AXES * goal + AXES - 1]));
  }
};

template <bool IS_ROUTE> int time_plain(const Map &map, const std::vector<Task> &tasks, bool has_terrain, uint32_t turn_cost) {
  if (turn_cost) return report(tasks, Dial<IS_ROUTE, 2>(map, has_terrain, turn_cost));
  if (IS_ROUTE || has_terrain) return report(tasks, Dial<IS_ROUTE, 1>(map, has_terrain, 0));
  return report(tasks, StepQueue(map));
}

int time_maze(const Map &map, const std::vector<Task> &tasks, bool is_route, bool has_terrain, uint32_t turn_cost) {
  Library library(map);
  const std::vector<uint16_t> framed = framed_costs(map, has_terrain);
  std::vector<uint16_t> costs;
  for (uint32_t row = 0; row < map.rows; row++) {
    const auto first = framed.begin() + map.index({row, 0});
    costs.insert(costs.end(), first, first + map.cols);
  }
  maze_grid_set_costs(library.grid, costs.data(), costs.size());
  maze_options_set_turn_cost(library.options, turn_cost);
  if (is_route) return report(tasks, [&](Task task) { return library.solve(task, maze_route_cost); });

  std::vector<uint32_t> counts(costs.size());
  return report(tasks, [&](Task task) {
    size_t needed;
    const maze_status status =
        maze_field_from(library.solver, library.grid, &task.start, 1, library.options, counts.data(), counts.size(), &needed);
    return status == MAZE_OK ? int32_t(counts[task.goal.row * map.cols + task.goal.col]) : -1L;
  });
}

int main(int argc, char **argv) {
  if (argc != 7) return fputs("usage: costs maze|plain field|route TURN_COST flat|terrain MAP SCEN\n", stderr), 2;
  const bool is_maze = argv[1] == std::string("maze"), is_route = argv[2] == std::string("route");
  const uint32_t turn_cost = atoi(argv[3]);
  const bool has_terrain = argv[4] == std::string("terrain");
  const Map map(argv[5]);
  const std::vector<Task> all = read_tasks(argv[6]);
  std::vector<Task> tasks;
  for (size_t task = 0; task < all.size(); task += is_route ? 1 : 10) tasks.push_back(all[task]);

  if (is_maze) return time_maze(map, tasks, is_route, has_terrain, turn_cost);
  return is_route ? time_plain<true>(map, tasks, has_terrain, turn_cost) : time_plain<false>(map, tasks, has_terrain, turn_cost);
}

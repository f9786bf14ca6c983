// Part of maze.hpp: the solver.
#ifndef LIBMAZE_SOLVER_HPP_INCLUDED
#define LIBMAZE_SOLVER_HPP_INCLUDED

#include <cstddef>
#include <cstdint>
#include <optional>
#include <variant>
#include <vector>

#include "route.hpp"

namespace mazelib {

/// A plain value whose setters chain: `Options().minimize(Objective::turns).facing(Heading::north)`.
class Options {
 public:
  [[nodiscard]] Options minimize(Objective objective) const { return with(&Options::cost_, objective); }
  /// Minimizes steps + cost * turns.
  [[nodiscard]] Options turn_cost(std::uint64_t cost) const { return with(&Options::cost_, cost); }
  [[nodiscard]] Options max_turns(std::uint64_t turns) const { return with(&Options::max_turns_, turns); }
  [[nodiscard]] Options facing(Heading heading) const { return with(&Options::facing_, heading); }
  [[nodiscard]] Options end_facing(Heading heading) const { return with(&Options::end_facing_, heading); }

 private:
  friend class Solver;
  template <class Member, class Value> Options with(Member member, Value value) const {
    Options changed = *this;
    changed.*member = value;
    return changed;
  }
  std::variant<Objective, std::uint64_t> cost_ = Objective::steps;
  std::uint64_t max_turns_ = MAZE_NO_LIMIT;
  Heading facing_ = Heading::none, end_facing_ = Heading::none;
};

/// What Solver::closest gives.
struct Approach {
  Route route;
  bool reaches_goal = false;
};

/// The steps of each wall walk, unless it loops, and of a shortest route, if there is one.
struct WalksAndSteps {
  std::optional<std::uint64_t> left, right, shortest;
};

class Solver : public detail::Owner<maze_solver, maze_solver_free> {
  template <class Call> detail::SolverCall<Call> asking(Call call) { return {call, get()}; }

 public:
  Solver() : Owner(maze_solver_new) {}

  std::optional<std::uint64_t> fewest_steps(const Grid &grid, Cell start, Cell goal) {
    return detail::count(asking(maze_fewest_steps), grid.get(), start, goal);
  }
  std::optional<std::uint64_t> fewest_turns(const Grid &grid, Cell start, Cell goal,
                                            std::uint64_t max_turns = MAZE_NO_LIMIT) {
    return detail::count(asking(maze_fewest_turns), grid.get(), start, goal, max_turns);
  }
  std::optional<std::uint64_t> follow_wall(const Grid &grid, Cell start, Cell goal, Hand hand,
                                           Heading facing = Heading::none) {
    return detail::count(asking(maze_follow_wall), grid.get(), start, goal, maze_heading(facing), maze_hand(hand));
  }
  /// The answers of POJ 3083, quicker than three calls.
  WalksAndSteps walks_and_steps(const Grid &grid, Cell start, Cell goal) {
    std::uint64_t by_left = 0, by_right = 0, shortest = 0;
    asking(maze_walks_and_steps)(grid.get(), start, goal, &by_left, &by_right, &shortest);
    return {detail::kept_if(by_left != UINT64_MAX, by_left), detail::kept_if(by_right != UINT64_MAX, by_right),
            detail::kept_if(shortest != UINT64_MAX, shortest)};
  }

  std::optional<Route> solve(const Grid &grid, Cell start, Cell goal, Options options = {}) {
    Route route;
    return detail::kept_if(solve_into(route, grid, start, goal, options), route);
  }
  /// Like solve, but reuses the storage of `route`. It says whether there is one.
  [[nodiscard]] bool solve_into(Route &route, const Grid &grid, Cell start, Cell goal, Options options = {}) {
    return search(route, grid, start, &goal, 1, options, false) == MAZE_OK;
  }
  /// A best route to whichever goal is best.
  std::optional<Route> solve_any(const Grid &grid, Cell start, const std::vector<Cell> &goals,
                                 Options options = {}) {
    Route route;
    return detail::kept_if(search(route, grid, start, goals.data(), goals.size(), options, false) == MAZE_OK, route);
  }
  /// Like solve_any, but where no goal can be reached, a route that gets as near as any can.
  std::optional<Approach> closest(const Grid &grid, Cell start, const std::vector<Cell> &goals,
                                  Options options = {}) {
    Approach approach;
    const maze_status status = search(approach.route, grid, start, goals.data(), goals.size(), options, true);
    approach.reaches_goal = status == MAZE_OK;
    return detail::kept_if(status != MAZE_NO_ROUTE, approach);
  }
  std::optional<Route> walk(const Grid &grid, Cell start, Cell goal, Hand hand, Heading facing = Heading::none) {
    Route route;
    const maze_status status =
        asking(maze_walk)(grid.get(), start, goal, maze_heading(facing), maze_hand(hand), route.get());
    return detail::kept_if(status == MAZE_OK, route);
  }

  /// A count for each cell, row by row, or MAZE_UNREACHED.
  std::vector<std::uint32_t> field(const Grid &grid, const std::vector<Cell> &starts,
                                   Measure measure = Measure::steps) {
    return detail::collect<std::vector<std::uint32_t>>(asking(maze_field), grid.get(), starts.data(),
                                                       starts.size(), maze_objective(measure));
  }
  /// The fewest steps from each start to each goal, a row for each start, or MAZE_UNREACHED.
  std::vector<std::uint32_t> matrix(const Grid &grid, const std::vector<Cell> &starts,
                                    const std::vector<Cell> &goals) {
    return detail::collect<std::vector<std::uint32_t>>(asking(maze_matrix), grid.get(), starts.data(),
                                                       starts.size(), goals.data(), goals.size());
  }

 private:
  struct RawOptions : detail::Owner<maze_options, maze_options_free> {
    RawOptions() : Owner(maze_options_new) {}
  } raw_options_;

  maze_status search(Route &route, const Grid &grid, Cell start, const Cell *goals, std::size_t goal_count,
                     const Options &options, bool or_closest) {
    maze_options *raw = raw_options_.get();
    const Objective *named = std::get_if<Objective>(&options.cost_);
    detail::check(named ? maze_options_set_objective(raw, maze_objective(*named))
                        : maze_options_set_turn_cost(raw, std::get<std::uint64_t>(options.cost_)));
    detail::check(maze_options_set_max_turns(raw, options.max_turns_));
    detail::check(maze_options_set_facing(raw, maze_heading(options.facing_)));
    detail::check(maze_options_set_end_facing(raw, maze_heading(options.end_facing_)));
    detail::check(maze_options_set_closest(raw, or_closest));
    return asking(maze_solve)(grid.get(), start, goals, goal_count, raw, route.get());
  }
};

}  // namespace mazelib

#endif

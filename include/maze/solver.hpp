// Part of maze.hpp: the solver.
#ifndef LIBMAZE_SOLVER_HPP_INCLUDED
#define LIBMAZE_SOLVER_HPP_INCLUDED

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "query.hpp"
#include "route.hpp"

namespace mazelib {

/// A cell within a limit, and its `cost`.
using Reached = maze_reached;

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
    std::uint64_t by_left = UINT64_MAX, by_right = UINT64_MAX, shortest = UINT64_MAX;
    asking(maze_walks_and_steps)(grid.get(), start, goal, &by_left, &by_right, &shortest);
    return {detail::kept_if(by_left != UINT64_MAX, by_left), detail::kept_if(by_right != UINT64_MAX, by_right),
            detail::kept_if(shortest != UINT64_MAX, shortest)};
  }

  /// The number that solve would minimize, and of a pair the first.
  std::optional<std::uint64_t> count(const Grid &grid, Cell start, Cell goal, Options options = {}) {
    return count(grid, start, &goal, 1, options);
  }
  std::optional<std::uint64_t> count_any(const Grid &grid, Cell start, const std::vector<Cell> &goals,
                                         Options options = {}) {
    return count(grid, start, goals.data(), goals.size(), options);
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
  Counts field(const Grid &grid, const std::vector<Cell> &starts, Measure measure = Measure::cost) {
    return field(grid, FieldQuery::from_starts(starts, Options().minimize(Objective(measure))));
  }
  Counts field(const Grid &grid, const FieldQuery &query) {
    Counts counts;
    field_into(counts, grid, query);
    return counts;
  }
  /// Four fields end to end: for north, east, south and west.
  Counts heading_fields(const Grid &grid, const FieldQuery &query) {
    Counts counts;
    heading_fields_into(counts, grid, query);
    return counts;
  }
  /// The cells that the field would give a count, in no set order.
  std::vector<Reached> within(const Grid &grid, const FieldQuery &query) {
    std::vector<Reached> reached;
    within_into(reached, grid, query);
    return reached;
  }

  // The same three, in the storage of an earlier result.
  void field_into(Counts &counts, const Grid &grid, const FieldQuery &query) {
    counts.resize(fill(counts, query.are_goals_ ? maze_field_to : maze_field_from, grid, query));
  }
  void heading_fields_into(Counts &counts, const Grid &grid, const FieldQuery &query) {
    counts.resize(fill(counts, query.are_goals_ ? maze_heading_fields_to : maze_heading_fields_from, grid, query));
  }
  void within_into(std::vector<Reached> &reached, const Grid &grid, const FieldQuery &query) {
    if (range_.empty()) range_.resize(usual_range);
    const std::size_t count = fill(range_, query.are_goals_ ? maze_within_to : maze_within_from, grid, query);
    reached.assign(range_.data(), range_.data() + count);
  }

  /// Makes `counts` the query's field again, after the cells `changed`.
  void repair_field(Counts &counts, const Grid &grid, const FieldQuery &query, const std::vector<Cell> &changed) {
    detail::check(asking(query.are_goals_ ? maze_repair_field_to : maze_repair_field_from)(
        grid.get(), query.ends_.data(), query.ends_.size(), query.options_.get(), changed.data(), changed.size(),
        counts.data(), counts.size()));
  }

  /// The fewest steps from each start to each goal, a row for each start, or MAZE_UNREACHED.
  Counts matrix(const Grid &grid, const std::vector<Cell> &starts, const std::vector<Cell> &goals) {
    return detail::collect<Counts>(asking(maze_matrix), grid.get(), starts.data(), starts.size(), goals.data(),
                                   goals.size());
  }

  std::size_t scratch_bytes() const {
    return detail::size(maze_solver_scratch_bytes, get()) + range_.capacity() * sizeof(Reached);
  }
  void release_scratch() {
    detail::check(maze_solver_release_scratch(get()));
    range_ = std::vector<Reached>();
  }
  /// The name of the search that gave the last route, count or field.
  std::string last_plan() const { return detail::collect_text(maze_solver_last_plan, get()); }

 private:
  /// Room for the cells within ten steps, so that most ranges take one search.
  static constexpr std::size_t usual_range = 221;

  detail::OptionsHandle options_;
  /// Room for the largest range so far, since to ask for a range's size is to search for it.
  std::vector<Reached> range_;

  maze_status search(Route &route, const Grid &grid, Cell start, const Cell *goals, std::size_t goal_count,
                     const Options &options, bool or_closest) {
    options_.assign(options, or_closest);
    return asking(maze_solve)(grid.get(), start, goals, goal_count, options_.get(), route.get());
  }

  std::optional<std::uint64_t> count(const Grid &grid, Cell start, const Cell *goals, std::size_t goal_count,
                                     const Options &options) {
    options_.assign(options, false);
    return detail::count(asking(maze_count), grid.get(), start, goals, goal_count, options_.get());
  }

  /// Runs one of the calls for a field, and says how many items it gave. It is asked twice only if
  /// `items` must grow.
  template <class Item, class Call>
  std::size_t fill(std::vector<Item> &items, Call call, const Grid &grid, const FieldQuery &query) {
    std::size_t needed = 0;
    const auto ask = [&] {
      return asking(call)(grid.get(), query.ends_.data(), query.ends_.size(), query.options_.get(), items.data(),
                          items.size(), &needed);
    };
    maze_status status = ask();
    if (status == MAZE_ERROR_SHORT_BUFFER) {
      items.resize(needed);
      status = detail::check(ask());
    }
    return status == MAZE_OK ? needed : 0;
  }
};

}  // namespace mazelib

#endif

// Part of maze.hpp: what a solver is asked.
#ifndef LIBMAZE_QUERY_HPP_INCLUDED
#define LIBMAZE_QUERY_HPP_INCLUDED

#include <cstdint>
#include <optional>
#include <utility>
#include <variant>
#include <vector>

#include "grid.hpp"

namespace mazelib {

namespace detail {
class OptionsHandle;
}

/// A plain value whose setters chain: `Options().minimize(Objective::turns).facing(Heading::north)`.
class Options {
 public:
  [[nodiscard]] Options minimize(Objective objective) const { return with(&Options::objective_, objective); }
  /// Minimizes the cost of the cells entered + cost * turns.
  [[nodiscard]] Options turn_cost(std::uint64_t cost) const { return with(&Options::objective_, cost); }
  [[nodiscard]] Options max_turns(std::uint64_t turns) const { return with(&Options::max_turns_, turns); }
  [[nodiscard]] Options max_cost(std::uint64_t cost) const { return with(&Options::max_cost_, cost); }
  [[nodiscard]] Options facing(Heading heading) const { return with(&Options::facing_, heading); }
  [[nodiscard]] Options end_facing(Heading heading) const { return with(&Options::end_facing_, heading); }
  [[nodiscard]] Options open_ends(bool are_open = true) const { return with(&Options::open_ends_, are_open); }

 private:
  friend class detail::OptionsHandle;
  template <class Member, class Value> Options with(Member member, Value value) const {
    Options changed = *this;
    changed.*member = value;
    return changed;
  }
  /// A number is a turn cost.
  std::variant<Objective, std::uint64_t> objective_ = Objective::cost;
  std::uint64_t max_turns_ = MAZE_NO_LIMIT;
  std::uint64_t max_cost_ = MAZE_NO_LIMIT;
  Heading facing_ = Heading::none;
  Heading end_facing_ = Heading::none;
  bool open_ends_ = false;
};

class detail::OptionsHandle : public Owner<maze_options, maze_options_free> {
 public:
  OptionsHandle() : Owner(maze_options_new) {}

  void assign(const Options &options, bool or_closest) {
    if (const Objective *named = std::get_if<Objective>(&options.objective_))
      check(maze_options_set_objective(get(), maze_objective(*named)));
    else
      check(maze_options_set_turn_cost(get(), std::get<std::uint64_t>(options.objective_)));
    check(maze_options_set_max_turns(get(), options.max_turns_));
    check(maze_options_set_max_cost(get(), options.max_cost_));
    check(maze_options_set_facing(get(), maze_heading(options.facing_)));
    check(maze_options_set_end_facing(get(), maze_heading(options.end_facing_)));
    check(maze_options_set_open_ends(get(), options.open_ends_));
    check(maze_options_set_closest(get(), or_closest));
  }
};

/// The numbers of a field or a matrix, row by row, with MAZE_UNREACHED where there is no route.
using Counts = std::vector<std::uint32_t>;

/// Asks for a number at every cell, and follows the answer. `own_costs` has one for each end, or none.
class FieldQuery {
 public:
  static FieldQuery from_starts(std::vector<Cell> starts, Options options = {}, const Counts &own_costs = {}) {
    return FieldQuery(false, std::move(starts), options, own_costs);
  }
  static FieldQuery to_goals(std::vector<Cell> goals, Options options = {}, const Counts &own_costs = {}) {
    return FieldQuery(true, std::move(goals), options, own_costs);
  }

  /// The first move from a cell toward the ends, given this query's Solver::field.
  std::optional<Heading> next_move(const Grid &grid, const Counts &counts, Cell cell) const {
    return ask_move(are_goals_ ? maze_next_move_to : maze_next_move_from, grid, counts, cell);
  }
  /// The heading of the next step toward the goals, given this query's Solver::heading_fields.
  std::optional<Heading> next_move_facing(const Grid &grid, const Counts &counts, Cell cell, Heading facing) const {
    if (are_goals_) return ask_move(maze_next_move_facing, grid, counts, cell, maze_heading(facing));
    detail::fail(MAZE_ERROR_NEEDS_HEADINGS);
    return std::nullopt;
  }

 private:
  friend class Solver;
  FieldQuery(bool are_goals, std::vector<Cell> cells, const Options &options, const Counts &own_costs)
      : are_goals_(are_goals), ends_(std::move(cells)) {
    options_.assign(options, false);
    detail::check(maze_options_set_own_costs(options_.get(), own_costs.data(), own_costs.size()));
  }

  template <class Call, class... Place>
  std::optional<Heading> ask_move(Call call, const Grid &grid, const Counts &counts, Place... place) const {
    maze_heading heading = MAZE_HEADING_NONE;
    const maze_status status =
        call(grid.get(), ends_.data(), ends_.size(), options_.get(), counts.data(), counts.size(), place..., &heading);
    if (detail::check(status) != MAZE_OK) return std::nullopt;
    return Heading(heading);
  }

  bool are_goals_;
  std::vector<Cell> ends_;
  detail::OptionsHandle options_;
};

}  // namespace mazelib

#endif

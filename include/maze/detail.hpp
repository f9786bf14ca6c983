// Part of maze.hpp: the C conventions, each wrapped once. Nothing here is for programs to use.
#ifndef LIBMAZE_DETAIL_HPP_INCLUDED
#define LIBMAZE_DETAIL_HPP_INCLUDED

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <type_traits>
#include <utility>

#include "errors.hpp"

namespace mazelib {

namespace detail {

/// Apart from check, so that each call holds a test and not a throw.
inline void fail(maze_status status) { report(Error(status)); }

/// Likewise for a solver, whose errors may name the cell at fault.
inline void fail(maze_status status, const maze_solver *solver) {
  const bool names_an_end = status <= MAZE_ERROR_START_OUTSIDE && status >= MAZE_ERROR_GOAL_IN_WALL;
  Cell fault;
  if ((names_an_end || status == MAZE_ERROR_COST_OVERFLOW) && maze_solver_fault(solver, &fault) == MAZE_OK)
    return report(Error(status, fault));
  fail(status);
}

inline maze_status check(maze_status status) {
  if (status < 0) fail(status);
  return status;
}

inline maze_status check(maze_status status, const maze_parse_error &fault) {
  if (status != MAZE_ERROR_PARSE) return check(status);
  report(ParseError(fault, fault.message));
  return status;
}

template <class Handle, void (*release)(Handle *)> struct Deleter {
  void operator()(Handle *handle) const noexcept { release(handle); }
};

template <class Handle, void (*release)(Handle *)> class Owner {
 public:
  /// The C handle.
  Handle *get() noexcept { return handle_.get(); }
  const Handle *get() const noexcept { return handle_.get(); }

 protected:
  template <class Make, class... Arguments> explicit Owner(Make *make, Arguments... arguments) {
    Handle *handle = nullptr;
    check(make(arguments..., &handle));
    handle_.reset(handle);
  }

 private:
  std::unique_ptr<Handle, Deleter<Handle, release>> handle_;
};

/// Asks a call for the size of its result, and then for the result.
template <class Items, class Call, class... Arguments> Items collect(Call call, Arguments... arguments) {
  std::size_t needed = 0;
  const maze_status status = call(arguments..., nullptr, std::size_t(0), &needed);
  if (status != MAZE_ERROR_SHORT_BUFFER) {
    check(status);
    return Items();
  }
  Items items(needed, typename Items::value_type());
  if (check(call(arguments..., items.data(), items.size(), &needed)) != MAZE_OK) items.clear();
  return items;
}

template <class Call, class... Arguments> std::string collect_text(Call call, Arguments... arguments) {
  std::string text = collect<std::string>(call, arguments...);
  if (!text.empty()) text.pop_back();  // The zero that ends it in C.
  return text;
}

template <class Call, class... Arguments>
std::optional<std::uint64_t> count(Call call, Arguments... arguments) {
  std::uint64_t result = 0;
  return check(call(arguments..., &result)) == MAZE_OK ? std::optional(result) : std::nullopt;
}

template <class Call, class... Arguments> std::size_t size(Call call, Arguments... arguments) {
  std::size_t bytes = 0;
  check(call(arguments..., &bytes));
  return bytes;
}

template <class Call, class... Arguments> bool flag(Call call, Arguments... arguments) {
  std::int32_t result = 0;
  check(call(arguments..., &result));
  return result != 0;
}

/// A call on a solver. It leaves a short buffer to its caller. Any other error that its handler lets
/// pass becomes "no route", so that it is reported once.
template <class Call> struct SolverCall {
  Call call;
  maze_solver *solver;

  template <class... Arguments> maze_status operator()(Arguments... arguments) const {
    const maze_status status = call(solver, arguments...);
    if (status >= 0 || status == MAZE_ERROR_SHORT_BUFFER) return status;
    fail(status, solver);
    return MAZE_NO_ROUTE;
  }
};

template <class Value> std::optional<Value> kept_if(bool is_filled, Value &value) {
  return is_filled ? std::optional<Value>(std::move(value)) : std::nullopt;
}

/// A size that does not fit is past the limits, so the library will refuse it.
inline std::uint32_t side(std::size_t size) { return maze_at(static_cast<std::int64_t>(size), 0).row; }

template <class Type> using IfChar = std::enable_if_t<std::is_same_v<Type, char>>;

/// The types of one byte, other than char, that a grid loads from.
template <class Type>
using IfByte = std::enable_if_t<sizeof(Type) == 1 && !std::is_same_v<Type, char> &&
                                (std::is_integral_v<Type> || std::is_enum_v<Type>)>;

/// A wall's byte. C++ would make one of a stride without a word, and the grid would have no walls.
template <class Wall> char wall_byte(Wall wall) {
  static_assert(sizeof(Wall) == 1 || std::is_same_v<Wall, decltype(0)> || std::is_enum_v<Wall>,
                "this argument is the wall's character, such as '#'; an array's stride is not passed");
  return static_cast<char>(wall);
}

}  // namespace detail

}  // namespace mazelib

#endif

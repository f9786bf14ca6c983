// Part of maze.hpp: errors, and where they go.
#ifndef LIBMAZE_ERRORS_HPP_INCLUDED
#define LIBMAZE_ERRORS_HPP_INCLUDED

#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <optional>
#include <stdexcept>
#include <string>
#include <utility>

#include "values.hpp"

#if defined(__cpp_exceptions) || defined(_CPPUNWIND)
#define LIBMAZE_HAS_EXCEPTIONS 1
#else
#define LIBMAZE_HAS_EXCEPTIONS 0
#endif

namespace mazelib {

/// Any status below 0.
class Error : public std::runtime_error {
 public:
  explicit Error(maze_status status) : Error(status, maze_status_string(status)) {}
  Error(maze_status status, const std::string &message) : runtime_error(message), status_(status) {}
  Error(maze_status status, Cell at) : Error(status, describe(status, at)) { cell_ = at; }
  maze_status status() const noexcept { return status_; }
  /// The start or the goal that a Solver refused, or the cell where its field overflowed.
  std::optional<Cell> cell() const noexcept { return cell_; }

 private:
  static std::string describe(maze_status status, Cell at) {
    return maze_status_string(status) + (": " + std::to_string(at.row) + "," + std::to_string(at.col));
  }
  maze_status status_;
  std::optional<Cell> cell_;
};

/// MAZE_ERROR_PARSE, with its place. Each number counts from 1.
class ParseError : public Error {
 public:
  ParseError(const maze_parse_error &fault, const std::string &cause)
      : Error(MAZE_ERROR_PARSE, place_of(fault) + ": " + cause),
        case_number_(fault.case_number),
        line_(fault.line),
        column_(fault.column) {}
  /// 0 unless the text is a contest input.
  std::uint64_t case_number() const noexcept { return case_number_; }
  std::uint64_t line() const noexcept { return line_; }
  std::uint64_t column() const noexcept { return column_; }

 private:
  static std::string place_of(const maze_parse_error &fault) {
    const std::string place = "line " + std::to_string(fault.line) + ", column " + std::to_string(fault.column);
    return fault.case_number ? "case " + std::to_string(fault.case_number) + ", " + place : place;
  }
  std::uint64_t case_number_, line_, column_;
};

using ErrorHandler = void (*)(const Error &);

namespace detail {

inline ErrorHandler error_handler = nullptr;

template <class Kind> void report(const Kind &error) {
#if LIBMAZE_HAS_EXCEPTIONS
  throw error;
#else
  if (error_handler) return error_handler(error);
  std::fprintf(stderr, "maze: %s\n", error.what());
  std::abort();
#endif
}

}  // namespace detail

/// Sets what takes errors in a program that is built without exceptions, and returns the last handler.
/// With none, an error is printed and the program aborts. If the handler returns, so does the call that
/// failed, with no route, an empty list or 0. Set it before other threads use the wrapper.
inline ErrorHandler set_error_handler(ErrorHandler handler) { return std::exchange(detail::error_handler, handler); }

}  // namespace mazelib

#endif

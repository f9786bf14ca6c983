// Part of maze.hpp: text grids with settings, and contest inputs.
#ifndef LIBMAZE_TEXT_HPP_INCLUDED
#define LIBMAZE_TEXT_HPP_INCLUDED

#include <cstddef>
#include <cstdint>
#include <istream>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "grid.hpp"

namespace mazelib {

/// Its setters change it, and chain: `Parser().walls("1").lines(2).read(text)`.
class Parser : public detail::Owner<maze_parser, maze_parser_free> {
 public:
  Parser() : Owner(maze_parser_new) {}
  Parser &walls(const std::string &symbols) { return checked(maze_parser_set_walls(get(), symbols.c_str())); }
  Parser &start(const std::string &mark) { return checked(maze_parser_set_start(get(), mark.c_str())); }
  Parser &goal(const std::string &marks) { return checked(maze_parser_set_goal(get(), marks.c_str())); }
  Parser &separator(Separator between) { return checked(maze_parser_set_separator(get(), maze_separator(between))); }
  Parser &lines(std::uint64_t first, std::uint64_t last = MAZE_NO_LIMIT) {
    return checked(maze_parser_set_lines(get(), first, last));
  }
  Parser &costs(bool are_costs = true) { return checked(maze_parser_set_costs(get(), are_costs)); }

  Grid read(std::string_view text) {
    Grid grid(1, 1);
    maze_parse_error fault{};
    const maze_status status = maze_parser_read(get(), grid.get(), text.data(), text.size(), &fault);
    if (status == MAZE_ERROR_PARSE)
      detail::report(ParseError(fault, notes()));
    else
      detail::check(status);
    return grid;
  }
  /// What the last reading inferred beyond the plain form, to show to the user.
  std::string notes() const { return detail::collect_text(maze_parser_notes, get()); }

 private:
  Parser &checked(maze_status status) {
    detail::check(status);
    return *this;
  }
};

/// The query of one case of a contest input.
struct Case {
  Cell start, goal;
  std::uint64_t max_turns = MAZE_NO_LIMIT;
};

/// Reads a contest input: `while (const auto query = reader.next(grid))`.
class Reader : public detail::Owner<maze_reader, maze_reader_free> {
 public:
  /// It keeps the text.
  Reader(Problem problem, std::string text) : Reader(problem, std::make_unique<std::string>(std::move(text))) {}
  /// The stream must outlast it. It is read ahead, a block at a time.
  Reader(Problem problem, std::istream &stream)
      : Owner(maze_reader_from_callback, maze_problem(problem), read_block, stream.rdbuf()) {
    if (!stream) detail::fail(MAZE_ERROR_READ);
  }

  /// Reads the next maze into `grid` and gives its query, until the input ends.
  std::optional<Case> next(Grid &grid) {
    maze_case found{};
    maze_parse_error fault{};
    const maze_status status = maze_reader_next(get(), grid.get(), &found, &fault);
    if (detail::check(status, fault) != MAZE_OK) return std::nullopt;
    return Case{found.start, found.goal, found.max_turns};
  }

 private:
  Reader(Problem problem, std::unique_ptr<std::string> text)
      : Owner(maze_reader_from_memory, maze_problem(problem), text->data(), text->size()), text_(std::move(text)) {}

  static std::int64_t read_block(void *source, char *buffer, std::size_t capacity) noexcept {
    const auto read = [&] {
      return source ? static_cast<std::streambuf *>(source)->sgetn(buffer, static_cast<std::streamsize>(capacity)) : -1;
    };
#if LIBMAZE_HAS_EXCEPTIONS
    try {
      return read();
    } catch (...) {
      return -1;
    }
#else
    return read();
#endif
  }

  // On the heap, so that a short text stays where it is when the reader moves.
  std::unique_ptr<std::string> text_;
};

}  // namespace mazelib

#endif

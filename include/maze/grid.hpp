// Part of maze.hpp: grids.
#ifndef LIBMAZE_GRID_HPP_INCLUDED
#define LIBMAZE_GRID_HPP_INCLUDED

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "detail.hpp"

namespace mazelib {

/// What a cell of each byte costs to enter, or 0 for a wall.
using CostTable = std::array<std::uint16_t, 256>;

class Grid : public detail::Owner<maze_grid, maze_grid_free> {
 public:
  /// A grid with no walls.
  Grid(std::size_t row_count, std::size_t col_count)
      : Owner(maze_grid_new, detail::side(row_count), detail::side(col_count)) {}

  /// From rows of equal length, where `wall` is a wall and all else is open.
  explicit Grid(const std::vector<std::string> &lines, char wall = '#') : Grid(1, 1) {
    const std::size_t length = lines.empty() ? 0 : lines[0].size();
    std::string cells;
    for (const std::string &line : lines) {
      if (!require(line.size() == length, "the rows differ in length")) return;
      cells += line;
    }
    load(cells.data(), lines.size(), length, length, wall);
  }

  /// From the top left of an array such as `char board[50][50]`.
  template <std::size_t Rows, std::size_t Stride, class Wall = char>
  Grid(const char (&cells)[Rows][Stride], std::size_t row_count, std::size_t col_count, Wall wall = '#')
      : Grid(1, 1) {
    load(cells, row_count, col_count, wall);
  }

  Grid(const Grid &other) : Grid(1, 1) { *this = other; }
  /// It reuses this grid's storage.
  Grid &operator=(const Grid &other) {
    detail::check(maze_grid_copy(other.get(), usable()));
    return *this;
  }
  Grid(Grid &&) noexcept = default;
  Grid &operator=(Grid &&) noexcept = default;

  /// From a text grid, a maze of thin walls or a Moving AI map. A Parser has more settings.
  static Grid parse(std::string_view text, const char *walls = nullptr,
                    Separator separator = Separator::automatic) {
    Grid grid(1, 1);
    maze_parse_error fault{};
    const maze_status status =
        maze_grid_parse(grid.get(), text.data(), text.size(), walls, maze_separator(separator), &fault);
    detail::check(status, fault);
    return grid;
  }

  /// The stride, in bytes from one row to the next, comes before the wall.
  template <class Wall>
  void load(const char *cells, std::size_t row_count, std::size_t col_count, std::size_t stride, Wall wall) {
    detail::check(maze_grid_load(get(), cells, detail::side(row_count), detail::side(col_count), stride,
                                 detail::wall_byte(wall)));
  }
  template <class Char, class Size, class = detail::IfChar<Char>>
  void load(const char *, std::size_t, std::size_t, Char, Size) = delete;

  /// An array's stride is known from its type.
  template <std::size_t Rows, std::size_t Stride, class Wall = char>
  void load(const char (&cells)[Rows][Stride], std::size_t row_count, std::size_t col_count, Wall wall = '#') {
    const bool is_stride = sizeof wall > 1 && Stride > 1 && static_cast<std::size_t>(wall) == Stride;
    if (require_rows(Rows, row_count) &&
        require(!is_stride, "the wall looks like the array's stride; if it is meant, pass it as a char"))
      load(cells[0], row_count, col_count, Stride, wall);
  }

  // The same two for arrays of uint8_t or bool. Programs differ on whether true is a wall, so say which.
  template <class Byte, class Wall, class = detail::IfByte<Byte>>
  void load(const Byte *cells, std::size_t row_count, std::size_t col_count, std::size_t stride, Wall wall) {
    load(reinterpret_cast<const char *>(cells), row_count, col_count, stride, wall);
  }
  template <class Byte, std::size_t Rows, std::size_t Stride, class Wall, class = detail::IfByte<Byte>>
  void load(const Byte (&cells)[Rows][Stride], std::size_t row_count, std::size_t col_count, Wall wall) {
    load(reinterpret_cast<const char(&)[Rows][Stride]>(cells), row_count, col_count, wall);
  }

  std::uint32_t rows() const { return size().row; }
  std::uint32_t cols() const { return size().col; }
  bool is_wall(Cell cell) const { return detail::flag(maze_grid_get_wall, get(), cell); }
  void set_wall(Cell cell, bool wall) { detail::check(maze_grid_set_wall(get(), cell, wall)); }
  /// Any character would be true, '.' too.
  template <class Char, class = detail::IfChar<Char>> void set_wall(Cell, Char) = delete;
  void set_walls(const std::vector<Cell> &cells, bool wall) {
    detail::check(maze_grid_set_walls(get(), cells.data(), cells.size(), wall));
  }

  // Costs.

  void load_costs(const char *cells, std::size_t row_count, std::size_t col_count, std::size_t stride,
                  const CostTable &table) {
    detail::check(maze_grid_load_costs(get(), cells, detail::side(row_count), detail::side(col_count), stride,
                                       table.data()));
  }
  template <std::size_t Rows, std::size_t Stride>
  void load_costs(const char (&cells)[Rows][Stride], std::size_t row_count, std::size_t col_count,
                  const CostTable &table) {
    if (require_rows(Rows, row_count)) load_costs(cells[0], row_count, col_count, Stride, table);
  }
  /// One for each cell, row by row, where 0 is a wall.
  void set_costs(const std::vector<std::uint16_t> &costs) {
    detail::check(maze_grid_set_costs(get(), costs.data(), costs.size()));
  }
  void set_cost(Cell cell, std::uint64_t price) { detail::check(maze_grid_set_cost(get(), cell, price)); }
  /// 0 for a wall.
  std::uint64_t cost(Cell cell) const { return detail::count(maze_grid_get_cost, get(), cell).value_or(0); }
  bool has_costs() const { return detail::flag(maze_grid_has_costs, get()); }

  // Thin walls.

  static Grid with_thin_walls(std::size_t row_count, std::size_t col_count) {
    return Grid(Made(maze_grid_new_thin, detail::side(row_count), detail::side(col_count)));
  }
  static Grid from_lattice(const Grid &lattice) { return Grid(Made(maze_grid_new_from_lattice, lattice.get())); }
  Grid to_lattice() const { return Grid(Made(maze_grid_new_lattice, get())); }
  bool has_thin_walls() const { return detail::flag(maze_grid_has_thin_walls, get()); }
  void set_side_wall(Cell cell, Heading side, bool wall) {
    detail::check(maze_grid_set_side_wall(get(), cell, maze_heading(side), wall));
  }
  bool has_side_wall(Cell cell, Heading side) const {
    return detail::flag(maze_grid_get_side_wall, get(), cell, maze_heading(side));
  }
  bool can_step(Cell cell, Heading heading) const {
    return detail::flag(maze_grid_can_step, get(), cell, maze_heading(heading));
  }

  // Wide units. Search the result in place of the map.

  /// The top left cells at which a unit of `side` by `side` cells fits.
  Grid for_unit(std::uint32_t side) const {
    Grid positions(1, 1);
    positions.load_for_unit(*this, side);
    return positions;
  }
  /// The cells that are more than `radius` from every wall cell.
  Grid for_radius(double radius) const {
    Grid positions(1, 1);
    positions.load_for_radius(*this, radius);
    return positions;
  }
  // The same two, in the storage of this grid.
  void load_for_unit(const Grid &map, std::uint32_t side) { detail::check(maze_grid_for_unit(map.get(), side, get())); }
  void load_for_radius(const Grid &map, double radius) { detail::check(maze_grid_for_radius(map.get(), radius, get())); }

  // Saving. Each array is row by row.

  /// 1 for a wall, plus 2 for a thin wall to the east, and 4 for one to the south.
  std::vector<std::uint8_t> wall_flags() const {
    return detail::collect<std::vector<std::uint8_t>>(maze_grid_get_walls, get());
  }
  /// A wall has the cost that it would have if it were opened.
  std::vector<std::uint16_t> all_costs() const {
    return detail::collect<std::vector<std::uint16_t>>(maze_grid_get_costs, get());
  }
  /// Restores those two, in a grid of the same size and kind.
  void set_cells(const std::vector<std::uint8_t> &flags, const std::vector<std::uint16_t> &costs = {}) {
    if (require(costs.empty() || costs.size() == flags.size(), "there must be as many costs as wall flags"))
      detail::check(maze_grid_set_cells(get(), flags.data(), costs.empty() ? nullptr : costs.data(), flags.size()));
  }

  // Ends.

  /// The marks of the text that was parsed.
  std::vector<Cell> starts() const { return detail::collect<std::vector<Cell>>(maze_grid_starts, get()); }
  std::vector<Cell> goals() const { return detail::collect<std::vector<Cell>>(maze_grid_goals, get()); }
  /// The two gaps in the frame, if there are exactly two.
  std::optional<std::array<Cell, 2>> doors() const {
    std::array<Cell, 2> gaps;
    return detail::kept_if(detail::check(maze_grid_doors(get(), &gaps[0], &gaps[1])) == MAZE_OK, gaps);
  }

 private:
  /// The handle that one of the C constructors makes.
  struct Made : Owner {
    template <class Make, class... Arguments>
    explicit Made(Make *make, Arguments... arguments) : Owner(make, arguments...) {}
  };
  explicit Grid(Made made) : Owner(std::move(made)) {}

  /// The handle, made anew if this grid was moved from.
  maze_grid *usable() {
    if (!get()) *this = Grid(1, 1);
    return get();
  }
  static bool require(bool holds, const char *otherwise) {
    if (!holds) detail::report(Error(MAZE_ERROR_BAD_SIZE, otherwise));
    return holds;
  }
  static bool require_rows(std::size_t held, std::size_t wanted) {
    return require(wanted <= held, "the array has too few rows");
  }
  maze_cell size() const {
    maze_cell sides{};
    detail::check(maze_grid_size(get(), &sides.row, &sides.col));
    return sides;
  }
};

}  // namespace mazelib

#endif

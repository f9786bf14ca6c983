// A thin C++17 wrapper of every call in maze.h, which documents each one and its cost.
//
// Handles are owned, "no route" and "loops" are std::nullopt, and errors are thrown.
#ifndef LIBMAZE_MAZE_HPP_INCLUDED
#define LIBMAZE_MAZE_HPP_INCLUDED

#include "maze/grid.hpp"
#include "maze/index.hpp"
#include "maze/query.hpp"
#include "maze/route.hpp"
#include "maze/solver.hpp"
#include "maze/text.hpp"

#endif

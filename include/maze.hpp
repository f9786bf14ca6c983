// A thin C++17 wrapper of every call in maze.h, which documents each one and its cost.
//
// Handles are owned, "no route" and "loops" are std::nullopt, and errors are thrown. Where exceptions
// are turned off, errors go to a handler: see set_error_handler.
#ifndef LIBMAZE_MAZE_HPP_INCLUDED
#define LIBMAZE_MAZE_HPP_INCLUDED

#if __cplusplus < 201703L && !(defined(_MSVC_LANG) && _MSVC_LANG >= 201703L)
#error "maze.hpp needs C++17 or later (-std=c++17). maze.h works with any version."
#else
#include "maze/grid.hpp"
#include "maze/index.hpp"
#include "maze/query.hpp"
#include "maze/route.hpp"
#include "maze/solver.hpp"
#include "maze/text.hpp"
#endif

#endif

# Gives the target maze::maze. BUILD_SHARED_LIBS picks which library that is.
#
# Cargo makes one object file, and CMake makes both libraries of it. So their names, their linker and
# their flags are those of any other library on the platform.
cmake_minimum_required(VERSION 3.16)

file(STRINGS Cargo.toml maze_version REGEX "^version = " LIMIT_COUNT 1)
string(REGEX MATCH "[0-9]+\\.[0-9]+\\.[0-9]+" maze_version "${maze_version}")
project(maze VERSION ${maze_version} LANGUAGES C DESCRIPTION "Fast exact solver of grid mazes")

string(COMPARE EQUAL "${CMAKE_SOURCE_DIR}" "${PROJECT_SOURCE_DIR}" maze_is_top_level)
option(MAZE_INSTALL "Install maze's libraries, headers and package files" ${maze_is_top_level})
set(MAZE_RUST_TARGET "" CACHE STRING "Rust's name for the platform; by default, that of the C compiler")
set(MAZE_CARGO_TARGET_DIR "${PROJECT_BINARY_DIR}/cargo" CACHE PATH "Where Cargo builds maze")

include(cmake/rust.cmake)
maze_find_rust()
maze_choose_rust_target(maze_rust_target)
maze_find_system_libraries(maze_system_libraries ${maze_rust_target})
maze_print_rustc(maze_rust_sysroot sysroot)
maze_print_rustc(maze_cargo_archive file-names --crate-name maze --crate-type staticlib
  --target ${maze_rust_target} "${maze_empty_crate}")
message(STATUS "Building maze ${PROJECT_VERSION} for ${maze_rust_target}")

# As with a crate, each minor version before 1.0 may break the ABI.
if(PROJECT_VERSION_MAJOR EQUAL 0)
  set(maze_abi_version 0.${PROJECT_VERSION_MINOR})
  set(maze_compatibility SameMinorVersion)
else()
  set(maze_abi_version ${PROJECT_VERSION_MAJOR})
  set(maze_compatibility SameMajorVersion)
endif()

set(maze_object "${PROJECT_BINARY_DIR}/maze${CMAKE_C_OUTPUT_EXTENSION}")
configure_file(cmake/build-object.cmake.in build-object.cmake @ONLY)
# Cargo runs only when a source has changed, since `sudo make install` may have no Rust.
file(GLOB_RECURSE maze_rust_sources CONFIGURE_DEPENDS crates/*.rs crates/*.toml)
add_custom_command(OUTPUT maze.stamp BYPRODUCTS "${maze_object}"
  COMMAND ${CMAKE_COMMAND} -P build-object.cmake
  COMMAND ${CMAKE_COMMAND} -E touch maze.stamp
  DEPENDS ${maze_rust_sources} Cargo.toml Cargo.lock "${PROJECT_BINARY_DIR}/build-object.cmake"
  COMMENT "Building maze with Cargo" USES_TERMINAL VERBATIM)
add_custom_target(maze_cargo DEPENDS maze.stamp)

set(maze_sources "${maze_object}")
if(XCODE OR WIN32)
  # Xcode skips a target with nothing to compile, and on Windows only compiled code names the C runtime.
  file(GENERATE OUTPUT "${PROJECT_BINARY_DIR}/empty.c" CONTENT "typedef int maze_nothing;\n")
  list(APPEND maze_sources "${PROJECT_BINARY_DIR}/empty.c")
endif()
add_library(maze_static STATIC ${maze_sources})
add_library(maze_shared SHARED ${maze_sources})
foreach(kind static shared)
  add_dependencies(maze_${kind} maze_cargo)
  target_link_libraries(maze_${kind} PRIVATE ${maze_system_libraries})
  target_include_directories(maze_${kind} SYSTEM INTERFACE "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>")
  set_target_properties(maze_${kind} PROPERTIES OUTPUT_NAME maze EXPORT_NAME ${kind} LINKER_LANGUAGE C)
endforeach()
set_target_properties(maze_shared PROPERTIES SOVERSION ${maze_abi_version})

if(WIN32)
  # A DLL exports only what it is told to: here, each call that the header declares.
  file(STRINGS include/maze.h maze_exports REGEX "^[a-z].*[ *]maze_[a-z_]+\\(")
  string(REGEX MATCHALL "maze_[a-z_]+\\(" maze_exports "${maze_exports}")
  string(REGEX REPLACE "\\(;?" "\n" maze_exports "${maze_exports}")
  file(GENERATE OUTPUT "${PROJECT_BINARY_DIR}/maze.def" CONTENT "EXPORTS\n${maze_exports}")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS include/maze.h)
  target_sources(maze_shared PRIVATE "${PROJECT_BINARY_DIR}/maze.def")
endif()
if(WIN32 AND NOT MINGW)
  # The static library is maze.lib already.
  set_target_properties(maze_shared PROPERTIES IMPORT_SUFFIX .dll.lib)
endif()

if(BUILD_SHARED_LIBS)
  add_library(maze::maze ALIAS maze_shared)
else()
  add_library(maze::maze ALIAS maze_static)
endif()

if(MAZE_INSTALL)
  include(cmake/install.cmake)
elseif(NOT maze_is_top_level)
  set_target_properties(maze_static maze_shared PROPERTIES EXCLUDE_FROM_ALL ON)
endif()

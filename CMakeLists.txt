# Drives Cargo, and gives the target maze::maze. BUILD_SHARED_LIBS picks which library that is.
cmake_minimum_required(VERSION 3.16)

file(STRINGS Cargo.toml maze_version REGEX "^version = " LIMIT_COUNT 1)
string(REGEX MATCH "[0-9]+\\.[0-9]+\\.[0-9]+" maze_version "${maze_version}")
project(maze VERSION ${maze_version} LANGUAGES C DESCRIPTION "Fast exact solver of grid mazes")

include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

find_program(MAZE_CARGO cargo HINTS "$ENV{CARGO_HOME}/bin" "$ENV{HOME}/.cargo/bin")
if(NOT MAZE_CARGO)
  message(FATAL_ERROR "maze is built by Cargo, which was not found. Install Rust: https://rustup.rs")
endif()
set(MAZE_CARGO_TARGET_DIR "${PROJECT_BINARY_DIR}/cargo" CACHE PATH "Where Cargo builds maze")

# As with a crate, each minor version before 1.0 may break the ABI.
if(PROJECT_VERSION_MAJOR EQUAL 0)
  set(maze_soname libmaze.so.0.${PROJECT_VERSION_MINOR})
  set(maze_compatibility SameMinorVersion)
else()
  set(maze_soname libmaze.so.${PROJECT_VERSION_MAJOR})
  set(maze_compatibility SameMajorVersion)
endif()

set(maze_built "${MAZE_CARGO_TARGET_DIR}/release")
set(maze_libdir "${PROJECT_BINARY_DIR}/lib")
set(maze_includedir "${PROJECT_SOURCE_DIR}/include")
set(maze_libraries "${maze_libdir}/libmaze.a" "${maze_libdir}/${maze_soname}")
# Always a release build: an unoptimised solver is of no use even to a debug build.
add_custom_target(maze_cargo ALL
  COMMAND ${CMAKE_COMMAND} -E env MAZE_SONAME=${maze_soname}
          "${MAZE_CARGO}" build --release --locked --package maze-ffi --target-dir "${MAZE_CARGO_TARGET_DIR}"
  COMMAND ${CMAKE_COMMAND} -E make_directory "${maze_libdir}"
  COMMAND ${CMAKE_COMMAND} -E copy_if_different "${maze_built}/libmaze.a" "${maze_libdir}/libmaze.a"
  COMMAND ${CMAKE_COMMAND} -E copy_if_different "${maze_built}/libmaze.so" "${maze_libdir}/${maze_soname}"
  COMMAND ${CMAKE_COMMAND} -E create_symlink ${maze_soname} "${maze_libdir}/libmaze.so"
  BYPRODUCTS ${maze_libraries}
  WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
  USES_TERMINAL VERBATIM)

set(maze_scope GLOBAL)
include(cmake/maze-target.cmake)
add_dependencies(maze::maze maze_cargo)

configure_package_config_file(cmake/maze-config.cmake.in maze-config.cmake
  INSTALL_DESTINATION ${CMAKE_INSTALL_LIBDIR}/cmake/maze
  PATH_VARS CMAKE_INSTALL_LIBDIR CMAKE_INSTALL_INCLUDEDIR)
write_basic_package_version_file(maze-config-version.cmake COMPATIBILITY ${maze_compatibility})
# Relative to the .pc file, so that `cmake --install --prefix` and a moved install both work.
file(RELATIVE_PATH maze_pc_includedir "${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig" "${CMAKE_INSTALL_FULL_INCLUDEDIR}")
configure_file(cmake/maze.pc.in maze.pc @ONLY)

install(FILES ${maze_libraries} "${maze_libdir}/libmaze.so" DESTINATION ${CMAKE_INSTALL_LIBDIR})
install(FILES include/maze.h include/maze.hpp DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(FILES "${PROJECT_BINARY_DIR}/maze.pc" DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
install(FILES "${PROJECT_BINARY_DIR}/maze-config.cmake" "${PROJECT_BINARY_DIR}/maze-config-version.cmake"
              cmake/maze-target.cmake
        DESTINATION ${CMAKE_INSTALL_LIBDIR}/cmake/maze)

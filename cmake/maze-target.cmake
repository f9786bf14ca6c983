# Defines maze::maze, for a build tree and for an install alike.
# Needs maze_libdir, maze_includedir, maze_soname and maze_scope.
if(BUILD_SHARED_LIBS)
  add_library(maze::maze SHARED IMPORTED ${maze_scope})
  set_target_properties(maze::maze PROPERTIES
    IMPORTED_LOCATION "${maze_libdir}/${maze_soname}"
    IMPORTED_SONAME "${maze_soname}")
else()
  add_library(maze::maze STATIC IMPORTED ${maze_scope})
  set_target_properties(maze::maze PROPERTIES
    IMPORTED_LOCATION "${maze_libdir}/libmaze.a"
    INTERFACE_LINK_LIBRARIES "pthread;dl;m")
endif()
set_target_properties(maze::maze PROPERTIES INTERFACE_INCLUDE_DIRECTORIES "${maze_includedir}")

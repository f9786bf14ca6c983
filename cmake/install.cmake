# Installs both libraries, the headers, and the files for find_package and pkg-config.
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

install(TARGETS maze_static maze_shared EXPORT maze-targets INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY include/ DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})

set(maze_package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/maze)
write_basic_package_version_file(maze-config-version.cmake COMPATIBILITY ${maze_compatibility})
install(EXPORT maze-targets NAMESPACE maze:: DESTINATION ${maze_package_dir})
install(FILES cmake/maze-config.cmake "${PROJECT_BINARY_DIR}/maze-config-version.cmake"
        DESTINATION ${maze_package_dir})

# Relative to the .pc file, so that `cmake --install --prefix` and a moved install both work.
file(RELATIVE_PATH maze_pc_includedir "${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig" "${CMAKE_INSTALL_FULL_INCLUDEDIR}")
list(TRANSFORM maze_system_libraries REPLACE "^([A-Za-z0-9_]+)$" "-l\\1" OUTPUT_VARIABLE maze_pc_libraries)
list(JOIN maze_pc_libraries " " maze_pc_libraries)
configure_file(cmake/maze.pc.in maze.pc @ONLY)
install(FILES "${PROJECT_BINARY_DIR}/maze.pc" DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

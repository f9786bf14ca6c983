# Finds Rust's tools, and asks them about the platform that CMake is building for.
include(CheckFunctionExists)
include(CheckSymbolExists)

set(maze_empty_crate "${PROJECT_BINARY_DIR}/empty.rs")
file(WRITE "${maze_empty_crate}" "")

# Runs rustc, and sets `out` to all that it printed.
function(maze_ask_rustc out)
  execute_process(COMMAND "${MAZE_RUSTC}" ${ARGN} WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
    OUTPUT_VARIABLE printed ERROR_VARIABLE printed RESULT_VARIABLE failure)
  if(failure)
    message(FATAL_ERROR "maze needs Rust 1.100 or later, with the library for the target. rustc said:\n${printed}")
  endif()
  set(${out} "${printed}" PARENT_SCOPE)
endfunction()

# Sets `out` to the last line of what `rustc --print` gives. Those before it are rustup's.
function(maze_print_rustc out)
  maze_ask_rustc(printed --print ${ARGN})
  string(REGEX MATCH "([^\r\n]+)[\r\n]*$" _ "${printed}")
  set(${out} "${CMAKE_MATCH_1}" PARENT_SCOPE)
endfunction()

# Sets MAZE_CARGO, MAZE_RUSTC and MAZE_OBJCOPY. They run here, so a toolchain file's root is not searched.
function(maze_find_rust)
  set(homes "$ENV{CARGO_HOME}/bin" "$ENV{HOME}/.cargo/bin" "$ENV{USERPROFILE}/.cargo/bin")
  find_program(MAZE_CARGO cargo PATHS ${homes} NO_CMAKE_FIND_ROOT_PATH)
  get_filename_component(beside_cargo "${MAZE_CARGO}" DIRECTORY)
  find_program(MAZE_RUSTC rustc HINTS "${beside_cargo}" NO_CMAKE_FIND_ROOT_PATH)
  if(NOT MAZE_CARGO OR NOT MAZE_RUSTC)
    message(FATAL_ERROR "maze is built by Cargo and rustc, which were not found. Install Rust: https://rustup.rs")
  endif()

  # Rust brings an objcopy that knows every format.
  maze_print_rustc(libraries target-libdir)
  find_program(MAZE_OBJCOPY NAMES rust-objcopy llvm-objcopy objcopy HINTS "${libraries}/../bin" NO_CMAKE_FIND_ROOT_PATH)
  if(NOT MAZE_OBJCOPY)
    message(FATAL_ERROR "maze needs objcopy, which this Rust did not bring. Install LLVM's, or set MAZE_OBJCOPY.")
  endif()
endfunction()

# Sets `out` to Rust's name for the C compiler's processor, or to nothing. The compiler's macros
# follow flags such as -m32 and -arch, which CMAKE_SYSTEM_PROCESSOR does not.
function(maze_find_processor out)
  set(macros __x86_64__ __aarch64__ __i386__ _M_ARM64 _M_X64 _M_IX86)
  set(processors x86_64 aarch64 i686 aarch64 x86_64 i686)
  set(${out} "" PARENT_SCOPE)
  foreach(macro IN LISTS macros)
    list(POP_FRONT processors processor)
    check_symbol_exists(${macro} stddef.h MAZE_HAS${macro})
    if(MAZE_HAS${macro})
      set(${out} ${processor} PARENT_SCOPE)
      return()
    endif()
  endforeach()
endfunction()

# Sets `out` to the rest of Rust's name for the C compiler's platform, or to nothing.
function(maze_find_system out)
  set(system "")
  if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    check_symbol_exists(__GLIBC__ stdlib.h MAZE_HAS_GLIBC)
    if(MAZE_HAS_GLIBC)
      set(system unknown-linux-gnu)
    else()
      set(system unknown-linux-musl)
    endif()
  elseif(CMAKE_SYSTEM_NAME STREQUAL "Darwin")
    set(system apple-darwin)
  elseif(MINGW)
    set(system pc-windows-gnu)
  elseif(CMAKE_SYSTEM_NAME STREQUAL "Windows")
    set(system pc-windows-msvc)
  endif()
  set(${out} "${system}" PARENT_SCOPE)
endfunction()

# Sets `out` to the target to give Cargo. The library must suit the C compiler, so that decides, and
# CARGO_BUILD_TARGET counts only for a compiler that is not known here.
function(maze_choose_rust_target out)
  list(LENGTH CMAKE_OSX_ARCHITECTURES architectures)
  if(architectures GREATER 1)
    message(FATAL_ERROR "maze builds for one of CMAKE_OSX_ARCHITECTURES at a time. Join the builds with lipo.")
  endif()
  set(CMAKE_REQUIRED_QUIET ON)
  maze_find_processor(processor)
  maze_find_system(system)

  if(MAZE_RUST_TARGET)
    set(target ${MAZE_RUST_TARGET})
  elseif(processor AND system)
    set(target ${processor}-${system})
  elseif(DEFINED ENV{CARGO_BUILD_TARGET})
    set(target $ENV{CARGO_BUILD_TARGET})
  elseif(NOT CMAKE_CROSSCOMPILING)
    maze_print_rustc(target host-tuple)
  else()
    message(FATAL_ERROR "maze does not know Rust's name for ${CMAKE_SYSTEM_NAME} on ${CMAKE_SYSTEM_PROCESSOR}. "
                        "Set MAZE_RUST_TARGET to one of `rustc --print target-list`.")
  endif()
  set(${out} ${target} PARENT_SCOPE)
endfunction()

# Sets `out` to the system libraries that Rust's own needs on `target`.
function(maze_find_system_libraries out target)
  set(probe "${PROJECT_BINARY_DIR}/empty.a")
  maze_ask_rustc(printed "${maze_empty_crate}" --crate-type staticlib --target ${target} -o "${probe}"
    --color never --print native-static-libs)
  file(REMOVE "${probe}")
  string(REGEX MATCH "native-static-libs: ([^\r\n]*)" _ "${printed}")
  string(REPLACE " " ";" libraries "${CMAKE_MATCH_1}")
  list(TRANSFORM libraries REPLACE "^-l|\\.lib$" "")
  # The C compiler adds its own runtime and unwinder, static or shared as the program asks.
  list(FILTER libraries EXCLUDE REGEX "^(c|System|gcc.*|unwind|msvcrt|/defaultlib:.*)$")
  if(target MATCHES "musl")
    # But a glibc system's musl-gcc has no unwinder that links, and then Rust's is used. Nor does it
    # ask for the table by which an unwinder finds its way.
    set(CMAKE_REQUIRED_QUIET ON)
    check_function_exists(_Unwind_Resume MAZE_HAS_UNWINDER)
    if(NOT MAZE_HAS_UNWINDER)
      maze_print_rustc(folder target-libdir --target ${target})
      list(APPEND libraries "${folder}/self-contained/libunwind.a" -Wl,--eh-frame-hdr)
    endif()
  endif()
  if(WIN32)
    # rustc leaves this out, as it puts the same imports in its own archive.
    list(APPEND libraries synchronization)
  endif()
  list(REMOVE_DUPLICATES libraries)
  set(${out} "${libraries}" PARENT_SCOPE)
endfunction()

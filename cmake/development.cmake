# What the tests, benchmarks and examples share. An engine that adds playmath never reads this file.
option(PLAYMATH_FORBID_SKIPS "Fail instead of skipping what needs a missing Boost, Bullet, ENet, SDL2 or OpenGL" OFF)
set(CMAKE_CXX_EXTENSIONS OFF)
if(NOT CMAKE_CXX_STANDARD)
  set(CMAKE_CXX_STANDARD 17)
endif()

function(playmath_skip what package)
  if(PLAYMATH_FORBID_SKIPS)
    message(FATAL_ERROR "Cannot build ${what}: ${package} was not found.")
  endif()
  message(STATUS "Skipping ${what}: ${package} was not found.")
endfunction()

# Adds each folder below the current one that has a CMakeLists.txt.
function(playmath_add_folders)
  file(GLOB lists CONFIGURE_DEPENDS "${CMAKE_CURRENT_SOURCE_DIR}/*/CMakeLists.txt")
  foreach(list IN LISTS lists)
    get_filename_component(folder "${list}" DIRECTORY)
    add_subdirectory("${folder}")
  endforeach()
endfunction()

if(PLAYMATH_BUILD_REFERENCE)
  add_subdirectory(docs/reference)
endif()

if(NOT (PLAYMATH_BUILD_TESTS OR PLAYMATH_BUILD_BENCHMARKS OR PLAYMATH_BUILD_EXAMPLES))
  return()
endif()

# Programs include their helpers from the root: "tests/support/catch.hpp".
add_library(playmath_program INTERFACE)
target_link_libraries(playmath_program INTERFACE playmath::playmath)
target_include_directories(playmath_program INTERFACE "${PROJECT_SOURCE_DIR}")
target_compile_options(playmath_program INTERFACE "$<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-Wall;-Wextra>")
# A unity file has more sections than MSVC's default object format holds.
target_compile_options(playmath_program INTERFACE "$<$<CXX_COMPILER_ID:MSVC>:/bigobj>")
# See the note on MinGW in docs/install.md.
if(MINGW AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  target_compile_options(playmath_program INTERFACE -fno-ipa-ra)
endif()

if(PLAYMATH_BUILD_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(PLAYMATH_BUILD_BENCHMARKS)
  add_subdirectory(bench)
endif()
if(PLAYMATH_BUILD_EXAMPLES)
  add_subdirectory(examples)
endif()

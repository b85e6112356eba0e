cmake_minimum_required(VERSION 3.16...3.25)

# No VERSION here: CMake would hand it to an engine that states none, as CMAKE_PROJECT_VERSION.
project(playmath LANGUAGES CXX)

add_library(playmath INTERFACE)
add_library(playmath::playmath ALIAS playmath)
target_compile_features(playmath INTERFACE cxx_std_17)
target_include_directories(playmath INTERFACE "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>")
include(cmake/link_glm.cmake)

# As part of an engine, playmath declares no option and installs nothing unless PLAYMATH_INSTALL is set.
if(CMAKE_SOURCE_DIR STREQUAL PROJECT_SOURCE_DIR)
  option(PLAYMATH_INSTALL "Install the headers and the CMake package" ON)
  option(PLAYMATH_BUILD_TESTS "Build the tests (needs Catch2)" OFF)
  option(PLAYMATH_BUILD_BENCHMARKS "Build the benchmarks (needs Google Benchmark)" OFF)
  option(PLAYMATH_BUILD_EXAMPLES "Build the examples" OFF)
  option(PLAYMATH_BUILD_REFERENCE "Build the API reference (needs Doxygen and sed)" OFF)
  option(PLAYMATH_BUILD_C "Build the C library, which the C# package calls too" OFF)
  option(PLAYMATH_TEST_BINDINGS "Build and test it, and the C# package (needs Mono and the .NET SDK)" OFF)
  include(cmake/development.cmake)
endif()

if(PLAYMATH_TEST_BINDINGS)
  enable_language(C)
  enable_testing()
endif()
if(PLAYMATH_BUILD_C OR PLAYMATH_TEST_BINDINGS)
  add_subdirectory(bindings/c)
endif()
if(PLAYMATH_TEST_BINDINGS)
  add_subdirectory(bindings/csharp/Tests~ bindings/csharp)
endif()

if(PLAYMATH_INSTALL)
  include(cmake/install.cmake)
endif()

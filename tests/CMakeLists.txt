find_package(Catch2 CONFIG REQUIRED)

add_library(playmath_test_support OBJECT support/main.cpp support/allocations.cpp)
target_link_libraries(playmath_test_support PUBLIC playmath_program Catch2::Catch2)
# Leaves out the try block around each assertion; an exception still fails its test.
target_compile_definitions(playmath_test_support PUBLIC CATCH_CONFIG_FAST_COMPILE)
# Catch2's runner is slow to optimise or instrument, and gains nothing from either.
set_source_files_properties(support/main.cpp PROPERTIES
  COMPILE_OPTIONS "$<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-O0;-fno-sanitize=all>" SKIP_PRECOMPILE_HEADERS ON)
target_precompile_headers(playmath_test_support PRIVATE support/precompiled.hpp)

option(PLAYMATH_TEST_UNITY "Compile each test program as one file; turn it off while editing a single test" ON)

# One program, test_<name>, from the given sources or else from every .cpp file of the current folder.
function(playmath_add_tests name)
  set(sources ${ARGN})
  if(NOT sources)
    file(GLOB sources RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" CONFIGURE_DEPENDS *.cpp)
  endif()
  if(PLAYMATH_TEST_UNITY)
    list(TRANSFORM sources PREPEND "${CMAKE_CURRENT_SOURCE_DIR}/")
    set(script "${PROJECT_SOURCE_DIR}/cmake/unity.cmake")
    add_custom_command(OUTPUT ${name}_unity.cpp
      COMMAND "${CMAKE_COMMAND}" "-DSOURCES=${sources}" -DUNITY=${name}_unity.cpp -P "${script}"
      DEPENDS ${sources} "${script}" VERBATIM)
    set(sources ${name}_unity.cpp)
  endif()
  add_executable(test_${name} ${sources})
  target_link_libraries(test_${name} PRIVATE playmath_test_support)
  target_precompile_headers(test_${name} REUSE_FROM playmath_test_support)
  add_test(NAME ${name} COMMAND test_${name})
endfunction()

playmath_add_folders()

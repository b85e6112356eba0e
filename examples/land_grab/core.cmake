# land_grab_core: the rules, the protocol and the command line, with neither SDL nor ENet. The tests use it too.
include_guard(GLOBAL)
set(sources arena.cpp bot.cpp game.cpp match.cpp options.cpp
  online/client.cpp online/feed.cpp online/replica.cpp online/server.cpp)
list(TRANSFORM sources PREPEND "${CMAKE_CURRENT_LIST_DIR}/")
add_library(land_grab_core STATIC ${sources})
set_target_properties(land_grab_core PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
target_link_libraries(land_grab_core PUBLIC playmath_program)
# Without contraction a seed plays the same game on every platform.
target_compile_options(land_grab_core PRIVATE "$<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-ffp-contract=off>")

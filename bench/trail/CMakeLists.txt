playmath_add_benchmarks(trail step_bench.cpp calls_bench.cpp arena_bench.cpp)

find_package(Boost QUIET)
if(Boost_FOUND)
  target_sources(bench_trail_objects PRIVATE rtree_bench.cpp)
  target_link_libraries(bench_trail_objects PRIVATE Boost::boost)
else()
  playmath_skip("the R-tree baseline for trails" Boost)
endif()

playmath_add_benchmarks(territory remesh_bench.cpp save_bench.cpp territory_bench.cpp)

find_package(Boost QUIET)
if(Boost_FOUND)
  target_sources(bench_territory_objects PRIVATE boost_bench.cpp)
  target_link_libraries(bench_territory_objects PRIVATE Boost::boost)
else()
  playmath_skip("the Boost.Geometry baselines for territory" Boost)
endif()

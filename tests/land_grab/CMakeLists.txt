include("${PROJECT_SOURCE_DIR}/examples/land_grab/core.cmake")
playmath_add_tests(land_grab)
target_link_libraries(test_land_grab PRIVATE land_grab_core)

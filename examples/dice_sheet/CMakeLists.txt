add_executable(dice_sheet main.cpp)
target_link_libraries(dice_sheet PRIVATE playmath_program)

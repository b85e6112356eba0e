# What C++ saves, for the tests in C and in C# to open.
add_executable(write_saves write_saves.cpp)
target_link_libraries(write_saves PRIVATE playmath::playmath)
target_compile_options(write_saves PRIVATE "$<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-O0>")
set(saves "${PROJECT_BINARY_DIR}/saves")
file(MAKE_DIRECTORY "${saves}")
add_test(NAME write_saves COMMAND write_saves WORKING_DIRECTORY "${saves}")
set_tests_properties(write_saves PROPERTIES FIXTURES_SETUP saves)

add_library(c_tests OBJECT main.c arguments_test.c golden_test.c numbers_test.c options_test.c saves_test.c)
target_include_directories(c_tests PRIVATE ..)
set_target_properties(c_tests PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF)
# The golden scenes do arithmetic of their own, which a fused multiply-add would change.
target_compile_options(c_tests PRIVATE "$<$<C_COMPILER_ID:GNU,Clang,AppleClang>:-ffp-contract=off>")

foreach(library c c_static)
  add_executable(test_${library} $<TARGET_OBJECTS:c_tests>)
  target_link_libraries(test_${library} PRIVATE playmath::${library} $<$<BOOL:${UNIX}>:m>)
  add_test(NAME ${library} COMMAND test_${library} WORKING_DIRECTORY "${saves}")
  set_tests_properties(${library} PROPERTIES FIXTURES_REQUIRED saves)
endforeach()

# Copies the code block that follows the comment <!-- NAME --> in the manual to the file NAME.
function(playmath_manual_snippet name)
  set(page "${PROJECT_SOURCE_DIR}/docs/bindings.md")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${page}")
  file(READ "${page}" text)
  if(NOT text MATCHES "<!-- ${name} -->\n```[a-z]+\n([^`]+)```")
    message(FATAL_ERROR "${page} has no snippet called ${name}")
  endif()
  file(GENERATE OUTPUT "${name}" CONTENT "${CMAKE_MATCH_1}")
endfunction()

playmath_manual_snippet(capture.c)
add_executable(manual_c "${CMAKE_CURRENT_BINARY_DIR}/capture.c")
target_link_libraries(manual_c PRIVATE playmath::c)
set_target_properties(manual_c PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF)
add_test(NAME manual_c COMMAND manual_c)
set_tests_properties(manual_c PROPERTIES PASS_REGULAR_EXPRESSION "^gained 200\nsaved [0-9]+ bytes\n$")

if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
  add_test(NAME c_exports COMMAND "${CMAKE_COMMAND}" "-DNM=${CMAKE_NM}" -DLIBRARY=$<TARGET_FILE:playmath_c>
                                  -P "${CMAKE_CURRENT_SOURCE_DIR}/check_exports.cmake")
endif()

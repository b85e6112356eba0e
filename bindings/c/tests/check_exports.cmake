# The shared library exports just the functions of playmath.h, and arguments_test.c calls each of them:
#   cmake -DNM=nm -DLIBRARY=libplaymath_c.so -P check_exports.cmake
cmake_minimum_required(VERSION 3.16)
file(READ "${CMAKE_CURRENT_LIST_DIR}/../playmath.h" header)
string(REGEX MATCHALL "playmath_[a-z_]+\\(" declared "${header}")
list(TRANSFORM declared REPLACE "\\(" "")
list(SORT declared)

execute_process(COMMAND "${NM}" --dynamic --defined-only "${LIBRARY}" OUTPUT_VARIABLE symbols)
string(REGEX MATCHALL "[^ \n]+\n" exported "${symbols}")
list(TRANSFORM exported STRIP)
list(SORT exported)
if(NOT exported STREQUAL declared)
  message(FATAL_ERROR "The library exports\n${exported}\nbut the header declares\n${declared}")
endif()

file(READ "${CMAKE_CURRENT_LIST_DIR}/arguments_test.c" test)
foreach(function IN LISTS declared)
  if(NOT test MATCHES "${function}\\(")
    message(SEND_ERROR "arguments_test.c does not call ${function}")
  endif()
endforeach()

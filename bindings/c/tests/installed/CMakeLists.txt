# A program on the installed package. PROGRAM is its one C file.
cmake_minimum_required(VERSION 3.16)
project(installed LANGUAGES C CXX)
find_package(playmath-c REQUIRED)

foreach(library c c_static)
  add_executable(on_${library} "${PROGRAM}")
  target_link_libraries(on_${library} PRIVATE playmath::${library})
endforeach()

# The C library, twice over: playmath::c is shared, and playmath::c_static is static.
add_library(playmath_c_static STATIC playmath.cpp)
if(WIN32)
  # Only a DLL's own objects may be marked for export, so they are compiled apart.
  add_library(playmath_c SHARED playmath.cpp)
  target_compile_definitions(playmath_c PRIVATE PLAYMATH_C_BUILD_DLL)
  set_target_properties(playmath_c PROPERTIES PREFIX "")
  # Players have none of MinGW's own DLLs.
  target_link_options(playmath_c PRIVATE $<$<BOOL:${MINGW}>:-static>)
else()
  add_library(playmath_c SHARED $<TARGET_OBJECTS:playmath_c_static>)
  add_dependencies(playmath_c playmath_c_static)
endif()

foreach(name c c_static)
  add_library(playmath::${name} ALIAS playmath_${name})
  target_link_libraries(playmath_${name} PRIVATE "$<BUILD_INTERFACE:playmath::playmath>")
  target_include_directories(playmath_${name} PUBLIC "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>")
  # Lists of C's structs are read in place as C++'s.
  target_compile_options(playmath_${name} PRIVATE "$<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-fno-strict-aliasing>")
  # See the note on MinGW in docs/install.md.
  target_compile_options(playmath_${name} PRIVATE "$<$<AND:$<BOOL:${MINGW}>,$<CXX_COMPILER_ID:GNU>>:-fno-ipa-ra>")
  set_target_properties(playmath_${name} PROPERTIES EXPORT_NAME ${name} LINKER_LANGUAGE CXX
    POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
endforeach()

# Hidden visibility does not reach the standard library's templates.
if(APPLE)
  target_link_options(playmath_c PRIVATE "LINKER:-exported_symbol,_playmath_*")
elseif(UNIX AND NOT EMSCRIPTEN)
  target_link_options(playmath_c PRIVATE "LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map")
endif()

if(PLAYMATH_INSTALL)
  include(GNUInstallDirs)
  install(TARGETS playmath_c playmath_c_static EXPORT playmath-c INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
  install(FILES playmath.h TYPE INCLUDE)
  install(EXPORT playmath-c NAMESPACE playmath:: FILE playmath-c-config.cmake
          DESTINATION "${CMAKE_INSTALL_LIBDIR}/cmake/playmath-c")
endif()

if(PLAYMATH_TEST_BINDINGS)
  add_subdirectory(tests)
endif()

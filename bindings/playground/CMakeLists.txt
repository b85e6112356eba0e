# The page goes to site/ in the build tree. em++ is called as a tool, so the rest of the build stays native.
find_program(PLAYMATH_EMXX NAMES em++ em++.bat REQUIRED)
find_program(PLAYMATH_NPM NAMES npm.cmd npm REQUIRED)

# GLM may lie among the host's C headers, which must come after Emscripten's own.
set(includes "-idirafter$<JOIN:$<TARGET_PROPERTY:playmath,INTERFACE_INCLUDE_DIRECTORIES>,;-idirafter>")

# Builds glue/TAB.cpp as TAB.wasm, which needs none of Emscripten's JavaScript. Further sources go into the same
# unit, since nearly all the time is spent on the headers that they share.
function(playground_add_module tab)
  set(glue "${CMAKE_CURRENT_SOURCE_DIR}/glue/${tab}.cpp")
  set(object "${CMAKE_CURRENT_BINARY_DIR}/${tab}.o")
  list(TRANSFORM ARGN PREPEND "-include;" OUTPUT_VARIABLE further)
  add_custom_command(OUTPUT "${object}"
    COMMAND "${PLAYMATH_EMXX}" -std=c++17 -O2 -DNDEBUG -Wall -Wextra -fno-exceptions -fno-rtti -ffp-contract=off
      "-I${PROJECT_SOURCE_DIR}" "${includes}" ${further} -MD -MF "${object}.d" -c "${glue}" -o "${object}"
    DEPENDS "${glue}" DEPFILE "${object}.d" COMMAND_EXPAND_LISTS VERBATIM)
  # Above -O1 the link runs Binaryen, which some packages of Emscripten have in too old a version.
  add_custom_command(OUTPUT ${tab}.wasm
    COMMAND "${PLAYMATH_EMXX}" -O1 --no-entry -sSTANDALONE_WASM -sALLOW_MEMORY_GROWTH -Wl,--strip-all "${object}"
      -o ${tab}.wasm
    DEPENDS "${object}" VERBATIM)
  set(modules ${modules} ${tab}.wasm PARENT_SCOPE)
endfunction()

playground_add_module(dice)
playground_add_module(portals)
playground_add_module(hex)
set(simulation arena.cpp bot.cpp game.cpp match.cpp)
list(TRANSFORM simulation PREPEND "${PROJECT_SOURCE_DIR}/examples/land_grab/")
playground_add_module(land ${simulation})

set(installed "${CMAKE_CURRENT_SOURCE_DIR}/node_modules/.package-lock.json")
add_custom_command(OUTPUT "${installed}"
  COMMAND "${PLAYMATH_NPM}" ci
  DEPENDS package-lock.json WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}" VERBATIM)

add_custom_target(playground ALL
  COMMAND "${PLAYMATH_NPM}" run --silent build -- "${CMAKE_CURRENT_BINARY_DIR}" "${PROJECT_BINARY_DIR}/site"
  DEPENDS ${modules} "${installed}" WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}" VERBATIM)

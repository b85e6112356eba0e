# The same tests four times: under Mono and .NET, each on System.Numerics and on a stand-in for UnityEngine.
find_program(PLAYMATH_MCS mcs)
find_program(PLAYMATH_MONO mono)
find_program(PLAYMATH_DOTNET dotnet HINTS ENV DOTNET_ROOT PATHS "${PROJECT_SOURCE_DIR}/build/tools/dotnet/lib/dotnet")

file(GLOB runtime CONFIGURE_DEPENDS ../Runtime/*.cs)
file(GLOB tests CONFIGURE_DEPENDS *.cs)
file(GLOB unity_tests CONFIGURE_DEPENDS Unity/*.cs)

# How a C compiler sees playmath.h, for LayoutTests.cs.
set(header "${PROJECT_SOURCE_DIR}/bindings/c/playmath.h")
add_custom_command(OUTPUT write_layouts.c
  COMMAND "${CMAKE_COMMAND}" "-DHEADER=${header}" -DSOURCE=write_layouts.c -P "${CMAKE_CURRENT_SOURCE_DIR}/write_layouts.cmake"
  DEPENDS "${header}" write_layouts.cmake VERBATIM)
add_executable(write_layouts write_layouts.c)
set(saves "${PROJECT_BINARY_DIR}/saves")
add_test(NAME write_layouts COMMAND write_layouts WORKING_DIRECTORY "${saves}")
set_tests_properties(write_layouts PROPERTIES FIXTURES_SETUP saves)

# Puts the C library beside a program, as a user would, and adds the test that runs it with the remaining arguments.
function(add_csharp_test name program)
  get_filename_component(folder "${program}" DIRECTORY)
  add_custom_target(${name} ALL
    COMMAND "${CMAKE_COMMAND}" -E copy_if_different $<TARGET_FILE:playmath_c> "${folder}" DEPENDS "${program}" VERBATIM)
  add_test(NAME ${name} COMMAND ${ARGN} "${program}" "${PROJECT_SOURCE_DIR}" WORKING_DIRECTORY "${saves}")
  set_tests_properties(${name} PROPERTIES FIXTURES_REQUIRED saves)
endfunction()

if(PLAYMATH_MCS AND PLAYMATH_MONO)
  set(out "${CMAKE_CURRENT_BINARY_DIR}/mono")
  file(MAKE_DIRECTORY "${out}/numerics" "${out}/unity")
  set(mcs "${PLAYMATH_MCS}" -langversion:7.2 -warnaserror -optimize -r:System.Numerics)
  set(mcs_for_unity ${mcs} -define:UNITY_2021_3_OR_NEWER ${runtime})
  add_custom_command(OUTPUT "${out}/numerics/Tests.exe"
    COMMAND ${mcs} -target:library "-out:${out}/numerics/Playmath.dll" ${runtime}
    COMMAND ${mcs} "-r:${out}/numerics/Playmath.dll" "-out:${out}/numerics/Tests.exe" ${tests}
    DEPENDS ${runtime} ${tests} VERBATIM)
  add_custom_command(OUTPUT "${out}/unity/Tests.exe"
    COMMAND ${mcs_for_unity} "-out:${out}/unity/Tests.exe" ${tests} ${unity_tests}
    DEPENDS ${runtime} ${tests} ${unity_tests} VERBATIM)
  add_csharp_test(csharp_mono "${out}/numerics/Tests.exe" "${PLAYMATH_MONO}")
  # Without float32, Mono works out float expressions in double, which C# allows.
  add_csharp_test(csharp_mono_unity "${out}/unity/Tests.exe" "${PLAYMATH_MONO}" --optimize=-float32)

  add_test(NAME csharp_refuses_vector3 COMMAND ${mcs_for_unity} -target:library "-out:${out}/DropsZ.dll"
           Unity/UnityEngine.cs Refused/DropsZ.cs WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}")
  set_tests_properties(csharp_refuses_vector3 PROPERTIES PASS_REGULAR_EXPRESSION "error.*Pass position.Xz")

  playmath_manual_snippet(Roll.cs)
  playmath_manual_snippet(Snake.cs)
  playmath_manual_snippet(PortalScreen.cs)
  add_custom_command(OUTPUT "${out}/numerics/Roll.exe"
    COMMAND ${mcs} "-r:${out}/numerics/Playmath.dll" "-out:${out}/numerics/Roll.exe" Roll.cs
    COMMAND ${mcs} "-r:${out}/unity/Tests.exe" -target:library "-out:${out}/unity/Manual.dll" Snake.cs PortalScreen.cs
    DEPENDS csharp_mono csharp_mono_unity "${out}/numerics/Tests.exe" "${PROJECT_SOURCE_DIR}/docs/bindings.md" VERBATIM)
  add_csharp_test(manual_csharp "${out}/numerics/Roll.exe" "${PLAYMATH_MONO}")
  set_tests_properties(manual_csharp PROPERTIES PASS_REGULAR_EXPRESSION "^shows 17\nNotFound: [a-z]")
else()
  playmath_skip("the C# tests under Mono" "Mono")
endif()

if(PLAYMATH_DOTNET)
  set(dotnet "${CMAKE_COMMAND}" -E env DOTNET_CLI_TELEMETRY_OPTOUT=1 DOTNET_NOLOGO=1
             DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1 "${PLAYMATH_DOTNET}")
  set(settings Tests.csproj ../DotNet~/Playmath.csproj ../DotNet~/Common.props ../.editorconfig)
  function(add_dotnet_test name is_unity)
    set(out "${CMAKE_CURRENT_BINARY_DIR}/${name}_build")
    set(program "${out}/bin/Tests/release/Tests.dll")
    # No package is needed, so an empty folder stands for NuGet.
    file(MAKE_DIRECTORY "${out}/no_packages")
    add_custom_command(OUTPUT "${program}"
      COMMAND ${dotnet} build "${CMAKE_CURRENT_SOURCE_DIR}/Tests.csproj" --configuration Release --verbosity quiet
              --disable-build-servers -maxCpuCount:1 --artifacts-path "${out}" --source "${out}/no_packages"
              -warnaserror -p:Unity=${is_unity}
      COMMAND "${CMAKE_COMMAND}" -E touch "${program}"
      DEPENDS ${runtime} ${tests} ${unity_tests} ${settings} VERBATIM)
    add_csharp_test(${name} "${program}" ${dotnet})
  endfunction()
  add_dotnet_test(csharp_dotnet false)
  add_dotnet_test(csharp_dotnet_unity true)
else()
  playmath_skip("the C# tests under .NET" "the .NET SDK")
endif()

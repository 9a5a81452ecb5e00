# The command: the public API and POSIX.
function(embed name folder)
  file(GLOB_RECURSE files CONFIGURE_DEPENDS "${folder}/*")
  add_custom_command(OUTPUT ${name}.c
    COMMAND "${CMAKE_COMMAND}" "-DFOLDER=${PROJECT_SOURCE_DIR}/${folder}" -DNAME=${name}
            -P "${PROJECT_SOURCE_DIR}/cmake/embed.cmake"
    DEPENDS ${files} cmake/embed.cmake VERBATIM)
endfunction()
embed(language_files cli/runner/languages)
embed(package_files cli/package/parts)
file(GLOB command_sources CONFIGURE_DEPENDS cli/*.c cli/*/*.c)
list(FILTER command_sources EXCLUDE REGEX "/main\\.c$")
add_library(commands OBJECT ${command_sources} language_files.c package_files.c)
find_package(Threads REQUIRED)
target_link_libraries(commands PUBLIC Threads::Threads)
target_include_directories(commands PUBLIC cli include)
target_compile_definitions(commands PUBLIC _XOPEN_SOURCE=700 _DEFAULT_SOURCE _DARWIN_C_SOURCE _FILE_OFFSET_BITS=64)

add_executable(write_manual cli/manual/main.c)
target_link_libraries(write_manual PRIVATE commands treeduel_static)
add_executable(treeduel_command cli/main.c)
set_target_properties(treeduel_command PROPERTIES OUTPUT_NAME treeduel)
target_link_libraries(treeduel_command PRIVATE commands)

# Inlining across files saves a tenth of the work on small cases. Objects made for it suit one compiler
# only, so the command gets a copy of its own and the installed libraries stay plain.
if(CMAKE_BUILD_TYPE STREQUAL "Release")
  include(CheckIPOSupported)
  check_ipo_supported(RESULT can_inline)
endif()
if(can_inline)
  add_library(inlined_objects OBJECT ${library_sources})
  add_dependencies(inlined_objects generated_sources)
  target_include_directories(inlined_objects PRIVATE include src)
  set_target_properties(inlined_objects treeduel_command PROPERTIES INTERPROCEDURAL_OPTIMIZATION ON)
  target_link_libraries(treeduel_command PRIVATE inlined_objects)
else()
  target_link_libraries(treeduel_command PRIVATE treeduel_static)
endif()

# The command: the public API and POSIX.
function(treeduel_embed name folder)
  file(GLOB_RECURSE files CONFIGURE_DEPENDS "${folder}/*")
  add_custom_command(OUTPUT ${name}.c
    COMMAND "${CMAKE_COMMAND}" "-DFOLDER=${PROJECT_SOURCE_DIR}/${folder}" -DNAME=${name}
            -P "${PROJECT_SOURCE_DIR}/cmake/embed.cmake"
    DEPENDS ${files} cmake/embed.cmake VERBATIM)
endfunction()
treeduel_embed(language_files cli/solution/languages)
treeduel_embed(package_files cli/package/parts)
file(GLOB_RECURSE command_sources CONFIGURE_DEPENDS cli/*.c search/*.c)
list(FILTER command_sources EXCLUDE REGEX "/main\\.c$|/cli/solution/languages/")
add_library(treeduel_commands OBJECT ${command_sources} language_files.c package_files.c)
find_package(Threads REQUIRED)
# On macOS and in conda, iconv is a library of its own. The compiler finds that where FindIconv does not.
include(CheckCSourceCompiles)
check_c_source_compiles("#include <iconv.h>\nint main(void) { return iconv_close(0); }" treeduel_libc_has_iconv)
target_link_libraries(treeduel_commands PUBLIC Threads::Threads $<$<NOT:$<BOOL:${treeduel_libc_has_iconv}>>:iconv>)
target_include_directories(treeduel_commands PUBLIC cli include .)
# The BSDs and macOS show all that they have until a standard is named, which then hides SIGWINCH and more.
if(NOT CMAKE_SYSTEM_NAME MATCHES "BSD|DragonFly|Darwin")
  target_compile_definitions(treeduel_commands PUBLIC _XOPEN_SOURCE=700 _DEFAULT_SOURCE _FILE_OFFSET_BITS=64)
endif()

add_executable(treeduel_write_manual cli/manual/main.c)
target_link_libraries(treeduel_write_manual PRIVATE treeduel_commands treeduel_static)
add_executable(treeduel_command cli/main.c)
set_target_properties(treeduel_command PROPERTIES OUTPUT_NAME treeduel)
target_link_libraries(treeduel_command PRIVATE treeduel_commands)

# Inlining across files saves a tenth of the work on small cases. Objects made for it suit one compiler
# only, so the command gets a copy of its own and the installed libraries stay plain.
if(CMAKE_BUILD_TYPE STREQUAL "Release")
  include(CheckIPOSupported)
  check_ipo_supported(RESULT can_inline)
endif()
if(can_inline)
  add_library(treeduel_inlined OBJECT ${library_sources})
  add_dependencies(treeduel_inlined treeduel_generated)
  target_include_directories(treeduel_inlined PRIVATE include src)
  set_target_properties(treeduel_inlined treeduel_command PROPERTIES INTERPROCEDURAL_OPTIMIZATION ON)
  target_link_libraries(treeduel_command PRIVATE treeduel_inlined)
else()
  target_link_libraries(treeduel_command PRIVATE treeduel_static)
endif()

# The library's sources. Those that the build writes go into generated/, where the page's build finds them too.
file(GLOB_RECURSE library_sources CONFIGURE_DEPENDS src/*.c)
set(generated_files "")

# Has cmake/NAME.cmake write generated/NAME.c from the files in a folder.
macro(treeduel_generate name folder)
  file(GLOB inputs CONFIGURE_DEPENDS "${folder}/*")
  set(output "${PROJECT_BINARY_DIR}/generated/${name}.c")
  # This list changes when an input is added or removed, however old that file is.
  file(GENERATE OUTPUT "${output}.inputs" CONTENT "${inputs}")
  add_custom_command(OUTPUT "${output}"
    COMMAND "${CMAKE_COMMAND}" "-DFOLDER=${PROJECT_SOURCE_DIR}/${folder}" "-DOUTPUT=${output}"
            -P "${PROJECT_SOURCE_DIR}/cmake/${name}.cmake"
    DEPENDS ${inputs} "${output}.inputs" cmake/${name}.cmake VERBATIM)
  list(APPEND generated_files "${output}")
endmacro()
treeduel_generate(catalogues po)
treeduel_generate(programs examples/lesson)

add_custom_target(treeduel_generated DEPENDS ${generated_files})
list(APPEND library_sources ${generated_files})

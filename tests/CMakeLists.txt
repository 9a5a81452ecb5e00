find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
pkg_check_modules(cmocka REQUIRED IMPORTED_TARGET cmocka)
add_compile_options(-Wno-unused-parameter) # cmocka hands every test a state

add_library(test_support STATIC library/support.c library/oracle.c library/agree.c)
target_include_directories(test_support PUBLIC ../include)
target_link_libraries(test_support PUBLIC PkgConfig::cmocka Threads::Threads)

# The whole library again with tiny windows and pieces, so that short inputs go the ways that long ones do.
set(generated ${library_sources})
list(FILTER generated INCLUDE REGEX "/generated/[^/]*$")
set_source_files_properties(${generated} PROPERTIES GENERATED TRUE)
add_library(treeduel_tiny STATIC ${library_sources})
add_dependencies(treeduel_tiny treeduel_generated)
target_include_directories(treeduel_tiny PRIVATE ../include ../src)
target_compile_definitions(treeduel_tiny PRIVATE TD_TINY)
set(tiny_tests spellings surroundings threads)

file(GLOB programs CONFIGURE_DEPENDS library/test_*.c)
foreach(program IN LISTS programs)
  string(REGEX REPLACE ".*/test_(.*)\\.c" "\\1" name "${program}")
  add_executable(test_${name} library/test_${name}.c)
  target_link_libraries(test_${name} PRIVATE test_support
    "$<IF:$<IN_LIST:${name},${tiny_tests}>,treeduel_tiny,treeduel_static>")
  add_test(NAME library_${name} COMMAND test_${name})
endforeach()
file(GLOB search_sources CONFIGURE_DEPENDS ../search/*.c)
target_sources(test_search PRIVATE ${search_sources})
target_include_directories(test_search PRIVATE ..)
target_link_options(test_faults PRIVATE "LINKER:--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=free")

# These run the command built here, and `make`'s own where sanitizers would get in the way.
file(GLOB scripts CONFIGURE_DEPENDS command/test_*.py)
foreach(script IN LISTS scripts)
  get_filename_component(name "${script}" NAME_WE)
  string(REPLACE "test_" "command_" name "${name}")
  add_test(NAME ${name} COMMAND python3 -B "${script}")
  set_tests_properties(${name} PROPERTIES ENVIRONMENT "TREEDUEL=$<TARGET_FILE:treeduel_command>")
endforeach()
# `make test` leaves these to `make test-languages` and `make test-release`.
set_tests_properties(command_languages command_projects PROPERTIES LABELS languages)
set_tests_properties(command_abi command_shipping PROPERTIES LABELS release)
# The longest start first, so that no core waits at the end.
set_tests_properties(command_runner command_tested command_why PROPERTIES COST 1)

file(GLOB pages CONFIGURE_DEPENDS web/*.test.mjs)
foreach(script IN LISTS pages)
  get_filename_component(name "${script}" NAME_WE)
  add_test(NAME web_${name} COMMAND node --test "${script}" WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}")
endforeach()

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

# `make test` runs the tests that have no label, and each other label has its target, such as `make test-release`.
set(on_system_compilers languages projects where)
set(on_current_compilers languages projects tested versions limits grade where)
set(classes_of_where Where.test_a_truth_takes_the_place_of_a_part)
set(classes_of_grade Sandbox BusyMachine) # its others need no more than `make test` has
set(of_a_release abi shipping)
set(current "${PROJECT_SOURCE_DIR}/scripts/with-languages")
# The longest start first, so that no core waits at the end.
set(longest command_runner command_tested command_why current_versions current_languages current_limits)

function(treeduel_test name label)
  add_test(NAME ${name} COMMAND ${ARGN} WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}")
  set_tests_properties(${name} PROPERTIES LABELS "${label}")
  if(name IN_LIST longest)
    set_tests_properties(${name} PROPERTIES COST 1000)
  endif()
endfunction()

# These run the command built here, and `make`'s own where sanitizers would get in the way or add nothing.
file(GLOB scripts CONFIGURE_DEPENDS command/test_*.py)
foreach(script IN LISTS scripts)
  string(REGEX REPLACE ".*/test_(.*)\\.py" "\\1" name "${script}")
  set(label "")
  if(name IN_LIST on_system_compilers)
    set(label languages)
  elseif(name IN_LIST of_a_release)
    set(label release)
  endif()
  treeduel_test(command_${name} "${label}" env "TREEDUEL=$<TARGET_FILE:treeduel_command>" python3 -B "${script}")
  if(name IN_LIST on_current_compilers)
    treeduel_test(current_${name} languages "${current}" env TREEDUEL_SKIP_NONE=1 python3 -B "${script}"
      ${classes_of_${name}})
  endif()
endforeach()
treeduel_test(current_lint languages "${current}" scripts/check-current)
treeduel_test(release_files release python3 -B tests/release/test_release.py)

file(GLOB pages CONFIGURE_DEPENDS web/*.test.mjs)
foreach(script IN LISTS pages)
  get_filename_component(name "${script}" NAME_WE)
  treeduel_test(web_${name} "" node --test "${script}")
endforeach()

cmake_minimum_required(VERSION 3.16)

file(STRINGS include/treeduel/treeduel.h version REGEX "define TD_VERSION")
string(REGEX MATCH "[0-9]+\\.[0-9]+\\.[0-9]+" version "${version}")
project(treeduel VERSION ${version} LANGUAGES C)

option(TREEDUEL_TESTS "Build the tests, which need cmocka" OFF)
option(TREEDUEL_WERROR "Make warnings errors" OFF)
set(TREEDUEL_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")

if(NOT CMAKE_BUILD_TYPE AND CMAKE_SOURCE_DIR STREQUAL PROJECT_SOURCE_DIR)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_C_VISIBILITY_PRESET hidden)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
if(CMAKE_C_COMPILER_ID MATCHES "GNU|Clang")
  add_compile_options(-Wall -Wextra -Wpedantic -Wconversion -Wshadow $<$<BOOL:${TREEDUEL_WERROR}>:-Werror>)
endif()
if(TREEDUEL_SANITIZE)
  add_compile_options(-fsanitize=${TREEDUEL_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
  add_link_options(-fsanitize=${TREEDUEL_SANITIZE})
endif()

# The library: C11 and the C library alone.
file(GLOB library_sources CONFIGURE_DEPENDS src/*/*.c)
add_library(library_objects OBJECT ${library_sources})
target_include_directories(library_objects PRIVATE include src)
add_library(treeduel SHARED $<TARGET_OBJECTS:library_objects>)
add_library(treeduel_static STATIC $<TARGET_OBJECTS:library_objects>)
set_target_properties(treeduel PROPERTIES VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})
set_target_properties(treeduel_static PROPERTIES OUTPUT_NAME treeduel)
foreach(library treeduel treeduel_static)
  target_include_directories(${library} INTERFACE "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>")
  add_library(treeduel::${library} ALIAS ${library})
endforeach()

# The command: the public API and POSIX.
file(GLOB drivers CONFIGURE_DEPENDS cli/runner/drivers/*.*)
add_custom_command(OUTPUT driver_files.c
  COMMAND "${CMAKE_COMMAND}" "-DFOLDER=${PROJECT_SOURCE_DIR}/cli/runner/drivers" -DOUTPUT=driver_files.c
          -P "${PROJECT_SOURCE_DIR}/cmake/embed.cmake"
  DEPENDS ${drivers} cmake/embed.cmake VERBATIM)
file(GLOB command_sources CONFIGURE_DEPENDS cli/*.c cli/commands/*.c cli/runner/*.c)
list(FILTER command_sources EXCLUDE REGEX "/cli/main\\.c$")
add_library(commands OBJECT ${command_sources} driver_files.c)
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
  target_include_directories(inlined_objects PRIVATE include src)
  set_target_properties(inlined_objects treeduel_command PROPERTIES INTERPROCEDURAL_OPTIMIZATION ON)
  target_link_libraries(treeduel_command PRIVATE inlined_objects)
else()
  target_link_libraries(treeduel_command PRIVATE treeduel_static)
endif()

include(cmake/install.cmake)

if(TREEDUEL_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()

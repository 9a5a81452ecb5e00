# What `make install` puts in place. The tree can be moved afterwards.
if(top_level AND NOT DEFINED CMAKE_INSTALL_LIBDIR) # typing a given value as a PATH would make it absolute
  set(CMAKE_INSTALL_LIBDIR lib CACHE PATH "Where libraries go, under the prefix")
endif()
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

install(TARGETS treeduel treeduel_static EXPORT treeduel INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
install(DIRECTORY include/treeduel TYPE INCLUDE)
install(FILES LICENSE DESTINATION "${CMAKE_INSTALL_DATAROOTDIR}/doc/treeduel" RENAME copyright)
install(FILES CHANGELOG.md DESTINATION "${CMAKE_INSTALL_DATAROOTDIR}/doc/treeduel")

set(package_folder "${CMAKE_INSTALL_LIBDIR}/cmake/treeduel")
write_basic_package_version_file(treeduelConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(EXPORT treeduel NAMESPACE treeduel:: FILE treeduelConfig.cmake DESTINATION "${package_folder}")
install(FILES "${PROJECT_BINARY_DIR}/treeduelConfigVersion.cmake" DESTINATION "${package_folder}")

file(RELATIVE_PATH PC_TO_PREFIX "${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig" "${CMAKE_INSTALL_PREFIX}")
file(RELATIVE_PATH PC_TO_INCLUDE "${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig" "${CMAKE_INSTALL_FULL_INCLUDEDIR}")
install(CODE "
  set(PC_VERSION ${PROJECT_VERSION})
  set(PC_TO_PREFIX [[${PC_TO_PREFIX}]])
  set(PC_TO_INCLUDE [[${PC_TO_INCLUDE}]])
  set(PC_LIBDIR [[${CMAKE_INSTALL_LIBDIR}]])
  set(PC_HAS_RPATH ${TREEDUEL_RPATH})
  set(PC_OUTPUT [[${PROJECT_BINARY_DIR}/treeduel.pc]])
  include([[${PROJECT_SOURCE_DIR}/cmake/pkgconfig.cmake]])")
install(FILES "${PROJECT_BINARY_DIR}/treeduel.pc" DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig")

if(NOT TREEDUEL_COMMAND)
  return()
endif()
install(TARGETS treeduel_command)

# A program writes these, so a cross build has them only if it can run that program.
if(NOT CMAKE_CROSSCOMPILING OR CMAKE_CROSSCOMPILING_EMULATOR)
  set(manuals treeduel.1 treeduel.bash _treeduel treeduel.fish)
  foreach(manual IN LISTS manuals)
    add_custom_command(OUTPUT ${manual}
      COMMAND treeduel_write_manual ${manual} > ${manual}.part
      COMMAND "${CMAKE_COMMAND}" -E rename ${manual}.part ${manual}
      DEPENDS treeduel_write_manual)
  endforeach()
  add_custom_target(treeduel_manuals ALL DEPENDS ${manuals})
  set(share "${CMAKE_INSTALL_DATADIR}")
  install(FILES "${PROJECT_BINARY_DIR}/treeduel.1" DESTINATION "${CMAKE_INSTALL_MANDIR}/man1")
  install(FILES "${PROJECT_BINARY_DIR}/treeduel.bash" DESTINATION "${share}/bash-completion/completions" RENAME treeduel)
  install(FILES "${PROJECT_BINARY_DIR}/_treeduel" DESTINATION "${share}/zsh/site-functions")
  install(FILES "${PROJECT_BINARY_DIR}/treeduel.fish" DESTINATION "${share}/fish/vendor_completions.d")
endif()

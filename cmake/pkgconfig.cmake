# Writes treeduel.pc, in PC_OUTPUT. It runs while installing, since only then is the prefix known.
if(PC_HAS_RPATH)
  # The way through pkgconfig/ follows a tree that was moved. The plain path serves where that folder is not shipped;
  # it is left out if the shell or -Wl would split it.
  set(PC_RPATH " -Wl,-rpath,\${libdir}")
  get_filename_component(prefix "${CMAKE_INSTALL_PREFIX}/" ABSOLUTE)
  get_filename_component(installed "${PC_LIBDIR}" ABSOLUTE BASE_DIR "${prefix}")
  if(NOT installed MATCHES "[ ,]")
    string(APPEND PC_RPATH " -Wl,-rpath,${installed}")
  endif()
endif()
configure_file("${CMAKE_CURRENT_LIST_DIR}/treeduel.pc.in" "${PC_OUTPUT}" @ONLY)

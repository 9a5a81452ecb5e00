# Debian's package of all that is installed. scripts/release has CPack make it.
set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The treeduel authors")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "solve, explain, play and test the Binary Tree Coloring Game")
set(CPACK_PACKAGE_DESCRIPTION "A command and a C library for LeetCode 1145. The command also finds the
smallest input that breaks a solution, and makes tests for a judge.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
include(CPack)

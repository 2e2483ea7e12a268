install(FILES tools/completion.bash DESTINATION share/bash-completion/completions RENAME guimut)
install(FILES tools/completion.bash DESTINATION share/bash-completion/completions
        RENAME guimut-analyze)
install(FILES README.md CHANGELOG.md LICENSE DESTINATION share/doc/guimut)
install(FILES LICENSE DESTINATION share/doc/guimut RENAME copyright)
install(DIRECTORY docs examples DESTINATION share/doc/guimut USE_SOURCE_PERMISSIONS
        PATTERN guimut.out EXCLUDE PATTERN build EXCLUDE)

# Man pages are made from --help, so the two cannot disagree.
find_program(HELP2MAN help2man)
if(HELP2MAN)
  set(folder ${PROJECT_BINARY_DIR}/share/man/man1)
  add_custom_command(
    OUTPUT ${folder}/guimut.1
    COMMAND ${PROJECT_SOURCE_DIR}/tools/scripts/man-pages ${CMAKE_RUNTIME_OUTPUT_DIRECTORY} ${folder}
    DEPENDS guimut guimut-analyze tools/scripts/man-pages)
  add_custom_target(man-pages ALL DEPENDS ${folder}/guimut.1)
  install(DIRECTORY ${folder} DESTINATION share/man)
else()
  message(STATUS "No man pages: help2man is missing")
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The guimut maintainers")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "mutation testing for Qt and wxWidgets GUIs")
set(CPACK_PACKAGE_DESCRIPTION
    "Plants faults such as a missing button or a dead listener in a C++ application,
and tells which of them its GUI tests notice.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Clang's built-in headers, the toolkits' flags and the display are no shared libraries.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "bubblewrap, libclang-common-${GUIMUT_LLVM_VERSION}-dev, pkgconf, xvfb")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS
    "ccache, cmake, fonts-dejavu-core, git, llvm-${GUIMUT_LLVM_VERSION}-tools, ninja-build")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "dbus-daemon, openbox")
include(CPack)

# Its name must not hold "guimut": `pkill -9 guimut` has to leave it alive to clean up.
pkg_check_modules(SECCOMP REQUIRED IMPORTED_TARGET libseccomp)
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(supervisor ${sources})
set_target_properties(supervisor PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_LIBRARY_OUTPUT_DIRECTORY})
target_include_directories(supervisor PRIVATE ${PROJECT_SOURCE_DIR}/lib)
target_link_libraries(supervisor PRIVATE PkgConfig::SECCOMP)
target_link_options(supervisor PRIVATE -Wl,--as-needed)
install(TARGETS supervisor DESTINATION lib/guimut)

# Programs that start processes find the supervisor beside their own folder, as guimut does.
set_target_properties(unitPlatform PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/unit)

pkg_check_modules(SECCOMP REQUIRED IMPORTED_TARGET libseccomp)
add_executable(refuse Refuse.cpp)
target_link_libraries(refuse PRIVATE PkgConfig::SECCOMP)

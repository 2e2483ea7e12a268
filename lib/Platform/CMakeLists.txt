pkg_check_modules(X11_CLIENT REQUIRED IMPORTED_TARGET xcb xau)
guimut_library(Platform guimutSupport PkgConfig::X11_CLIENT)

# The supervisor is a program of its own.
get_target_property(sources guimutPlatform SOURCES)
list(FILTER sources EXCLUDE REGEX "/linux/Supervisor/[^/]*$")
set_target_properties(guimutPlatform PROPERTIES SOURCES "${sources}")
add_subdirectory(linux/Supervisor)
add_dependencies(guimutPlatform guimut-relay supervisor)

# With these, a program that only asks for the terminal's width loads no X11 library.
set_source_files_properties(linux/Terminal.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_link_options(guimutPlatform INTERFACE LINKER:--as-needed)

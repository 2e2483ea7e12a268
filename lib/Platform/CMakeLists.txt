pkg_check_modules(XCB REQUIRED IMPORTED_TARGET xcb)
guimut_library(Platform guimutSupport PkgConfig::XCB)
add_dependencies(guimutPlatform guimut-relay warden)

pkg_check_modules(XCB REQUIRED IMPORTED_TARGET xcb)
guimut_library(Process guimutSupport PkgConfig::XCB)
add_dependencies(guimutProcess guimut-relay warden)

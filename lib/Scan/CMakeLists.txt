guimut_library(Scan guimutModel clang pugixml::pugixml)

# Clang looks for its built-in headers beside the running program, which guimut is not.
file(GLOB builtin_headers ${LLVM_PREFIX}/lib/clang/*/include/stddef.h)
list(GET builtin_headers -1 builtin_header)
cmake_path(GET builtin_header PARENT_PATH builtin_folder)
cmake_path(GET builtin_folder PARENT_PATH resource_folder)
target_compile_definitions(guimutScan PRIVATE GUIMUT_CLANG_RESOURCES="${resource_folder}")

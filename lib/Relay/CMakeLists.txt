# It is loaded into every process of a test, so it needs nothing but libc.
add_library(guimut-relay MODULE Relay.cpp)
target_include_directories(guimut-relay PRIVATE ${PROJECT_SOURCE_DIR}/lib)
target_compile_options(guimut-relay PRIVATE -fno-exceptions -fno-threadsafe-statics)
target_link_options(guimut-relay PRIVATE LINKER:--as-needed)
install(TARGETS guimut-relay DESTINATION lib/guimut)

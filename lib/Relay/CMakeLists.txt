# It is loaded into every process of a build or a test, so it needs nothing but libc.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(guimut-relay MODULE ${sources})
target_include_directories(guimut-relay PRIVATE ${PROJECT_SOURCE_DIR}/lib)
target_compile_options(guimut-relay PRIVATE -O2 -U_FORTIFY_SOURCE -fno-exceptions
                                            -fno-threadsafe-statics -fvisibility=hidden)
target_link_options(guimut-relay PRIVATE LINKER:--as-needed)
install(TARGETS guimut-relay DESTINATION lib/guimut)

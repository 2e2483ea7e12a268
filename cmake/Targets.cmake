# The build folder is laid out like an installation, so the programs find their files the same way
# in both (see lib/Support/Installation.h).
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib/guimut)
set(GUIMUT_SHARE_DIRECTORY ${PROJECT_BINARY_DIR}/share/guimut)
set(CMAKE_INSTALL_RPATH_USE_LINK_PATH ON)

# What is loaded into users' programs cannot bring ASan along, so this follows the LLVM library.
if(GUIMUT_SANITIZE)
  set(sanitizers -fsanitize=address,undefined,fuzzer-no-link -fno-sanitize=vptr
                 -fno-sanitize-recover=all)
  target_compile_options(llvm INTERFACE ${sanitizers} -gline-tables-only)
  target_link_options(llvm INTERFACE ${sanitizers})
endif()

# guimut_library(Name dependency...): guimutName, from the sources in and below the current folder.
function(guimut_library name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
  add_library(guimut${name} STATIC ${sources})
  target_include_directories(guimut${name} PUBLIC ${PROJECT_SOURCE_DIR}/lib)
  target_link_libraries(guimut${name} PUBLIC ${ARGN})
endfunction()

# guimut_program(name dependency...): a program from the sources in the current folder.
function(guimut_program name)
  file(GLOB sources CONFIGURE_DEPENDS *.cpp)
  add_executable(${name} ${sources})
  target_link_libraries(${name} PRIVATE CLI11::CLI11 ${ARGN})
  install(TARGETS ${name} DESTINATION bin)
endfunction()

# guimut_share(target file...): data that the programs read, kept at its path in the source tree.
function(guimut_share target)
  set(copies)
  foreach(source IN LISTS ARGN)
    file(RELATIVE_PATH path ${PROJECT_SOURCE_DIR} ${source})
    add_custom_command(OUTPUT ${GUIMUT_SHARE_DIRECTORY}/${path} DEPENDS ${source}
                       COMMAND ${CMAKE_COMMAND} -E copy ${source} ${GUIMUT_SHARE_DIRECTORY}/${path})
    list(APPEND copies ${GUIMUT_SHARE_DIRECTORY}/${path})
    cmake_path(GET path PARENT_PATH folder)
    install(FILES ${source} DESTINATION share/guimut/${folder})
  endforeach()
  add_custom_target(${target} ALL DEPENDS ${copies})
endfunction()

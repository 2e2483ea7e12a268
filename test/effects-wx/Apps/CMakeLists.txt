# The gallery as it is written, and as the schemata that guimut makes of it.
if(NOT wx IN_LIST GUIMUT_TOOLKITS)
  return()
endif()

set(gallery ${CMAKE_CURRENT_SOURCE_DIR}/../Inputs/gallery)
set(output ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/wx-gallery.out)
set(scenes containers.cpp items.cpp listeners.cpp standalone.cpp)
list(TRANSFORM scenes PREPEND ${gallery}/ OUTPUT_VARIABLE originals)
list(TRANSFORM scenes PREPEND ${output}/schemata/ OUTPUT_VARIABLE schemata)
list(TRANSFORM wxWidgets_INCLUDE_DIRS PREPEND -isystem OUTPUT_VARIABLE includes)
list(TRANSFORM wxWidgets_DEFINITIONS PREPEND -D OUTPUT_VARIABLE definitions)
file(GLOB hooks CONFIGURE_DEPENDS
     ${PROJECT_SOURCE_DIR}/lib/Protocol/*.h ${PROJECT_SOURCE_DIR}/lib/Runtime/*.h
     ${PROJECT_SOURCE_DIR}/lib/Toolkits/wx/Runtime/*.h)
add_custom_command(
  OUTPUT ${schemata} ${output}/mutants.json
  COMMAND ${CMAKE_COMMAND} -E rm -rf ${output}
  COMMAND guimut schemata -j1 -o ${output} ${scenes} gallery.xrc -- ${includes} ${definitions}
  WORKING_DIRECTORY ${gallery}
  DEPENDS guimut guimutRuntimeHeaders guimutEffectHeaders ${originals} ${gallery}/gallery.xrc
          ${hooks})

find_package(wxWidgets 3.2 REQUIRED COMPONENTS aui xrc core base)
# A test links mutant trees with these two.
add_library(wx-gallery-main STATIC ${gallery}/main.cpp)
add_library(wx-gallery-scenes STATIC ${originals})
add_executable(wx-gallery $<TARGET_OBJECTS:wx-gallery-main>)
add_executable(wx-gallery-schemata ${schemata} $<TARGET_OBJECTS:wx-gallery-main>)
target_link_libraries(wx-gallery PRIVATE wx-gallery-scenes)
foreach(target wx-gallery-main wx-gallery-scenes wx-gallery wx-gallery-schemata)
  set_target_properties(${target} PROPERTIES CXX_STANDARD 11 EXPORT_COMPILE_COMMANDS OFF UNITY_BUILD OFF
                                             ARCHIVE_OUTPUT_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
  target_compile_options(${target} PRIVATE -O0 -Wno-cast-function-type)
  target_include_directories(${target} PRIVATE ${gallery})
  target_link_libraries(${target} PRIVATE toolkit_wx ${wxWidgets_LIBRARIES})
endforeach()

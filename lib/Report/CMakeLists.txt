guimut_library(Report guimutModel guimutOperators)
target_link_libraries(guimutReport PRIVATE pugixml::pugixml)
set_source_files_properties(Exchange/Sarif.cpp Exchange/Stryker.cpp PROPERTIES COMPILE_DEFINITIONS
                            GUIMUT_VERSION="${PROJECT_VERSION}")

file(GLOB assets CONFIGURE_DEPENDS Page/Assets/*.html Page/Assets/*.css Page/Assets/*.js)
guimut_share(guimutPageAssets ${assets})
add_dependencies(guimutReport guimutPageAssets)

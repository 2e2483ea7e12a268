guimut_library(Report guimutModel guimutOperators)
target_link_libraries(guimutReport PRIVATE guimutPlatform pugixml::pugixml)
target_compile_definitions(guimutReport PRIVATE GUIMUT_VERSION="${PROJECT_VERSION}")

file(GLOB assets CONFIGURE_DEPENDS Page/Assets/*.html Page/Assets/*.css Page/Assets/*.js)
guimut_share(guimutPageAssets ${assets})
add_dependencies(guimutReport guimutPageAssets)

add_library(guimutOperators STATIC Registry.cpp Classic/operator.cpp)
target_include_directories(guimutOperators PUBLIC .)
target_link_libraries(guimutOperators PUBLIC guimutModel)

file(GLOB effects CONFIGURE_DEPENDS */qt.h */wx.h */none.h Effects/Rows.h)
guimut_share(guimutEffectHeaders ${effects})

file(GLOB effect_libraries CONFIGURE_DEPENDS Effects/*.cmake)
foreach(library IN LISTS effect_libraries)
  include(${library})
endforeach()

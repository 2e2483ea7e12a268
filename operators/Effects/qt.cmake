foreach(toolkit qt5 qt6)
  if(toolkit IN_LIST GUIMUT_TOOLKITS)
    set(target guimut-effects-${toolkit})
    add_library(${target} MODULE ${CMAKE_CURRENT_LIST_DIR}/qt.cpp)
    target_link_libraries(${target} PRIVATE toolkit_${toolkit})
    target_compile_definitions(${target} PRIVATE GUIMUT_CHECK_RUNTIME)
    # The program has inline functions of the same names, among them another findEffect.
    set_target_properties(${target} PROPERTIES CXX_VISIBILITY_PRESET hidden
                                               VISIBILITY_INLINES_HIDDEN ON)
    target_compile_options(${target} PRIVATE -O0 -pedantic -Wshadow)
    target_link_options(${target} PRIVATE LINKER:--no-undefined)
    install(TARGETS ${target} DESTINATION lib/guimut)
  endif()
endforeach()

if(wx IN_LIST GUIMUT_TOOLKITS)
  guimut_effect_library(wx wx)
  # The oldest language that the headers promise.
  set_target_properties(guimut-effects-wx PROPERTIES CXX_STANDARD 11)
endif()

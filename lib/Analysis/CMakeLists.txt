find_package(simdjson REQUIRED)
guimut_library(Analysis guimutModel)
target_link_libraries(guimutAnalysis PRIVATE pugixml::pugixml simdjson::simdjson)
# These see every value of every trace.
set_source_files_properties(Read/JsonTrace.cpp Read/TraceBuilder.cpp Pair/TraceDiff.cpp
                            PROPERTIES COMPILE_OPTIONS -O2)
target_compile_options(guimutAnalysis PRIVATE -Wno-missing-field-initializers)

guimut_program(guimut-analyze guimutAnalysis guimutReport)
set_source_files_properties(Main.cpp PROPERTIES COMPILE_DEFINITIONS
                            GUIMUT_VERSION="${PROJECT_VERSION}" COMPILE_OPTIONS -O0)

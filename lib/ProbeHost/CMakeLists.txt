guimut_library(ProbeHost guimutModel guimutPlatform)
add_dependencies(guimutProbeHost probes)

# What a probe that is built later links with. Of libpng, only the library itself need be installed.
list(GET PNG_LIBRARIES 0 png)
file(REAL_PATH ${png} png)
string(REGEX MATCH "[^/]+\\.so\\.[0-9]+|[^/]+\\.(so|a)$" png ${png})
target_compile_definitions(
  guimutProbeHost PRIVATE GUIMUT_COMPILER="${CMAKE_CXX_COMPILER}" GUIMUT_PNG_LIBRARY="${png}"
                          GUIMUT_PROBE_CORE="$<TARGET_FILE_NAME:guimutProbe>")

guimut_library(Project guimutConfig guimutEmit guimutOperators guimutScan guimutWorkspace)

# The folders of the toolkits that the libraries of effects are built against.
list(TRANSFORM GUIMUT_TOOLKITS
     REPLACE "(.+)" "$<JOIN:$<TARGET_PROPERTY:toolkit_\\1,INTERFACE_INCLUDE_DIRECTORIES>,:>"
     OUTPUT_VARIABLE toolkit_folders)
list(JOIN toolkit_folders ":" toolkit_folders)
target_compile_definitions(guimutProject PRIVATE GUIMUT_TOOLKIT_FOLDERS="${toolkit_folders}")

guimut_library(Project guimutConfig guimutEmit guimutOperators guimutScan)

# The folders of the toolkits that the libraries of effects are built against.
set(toolkit_folders ${QT5_INCLUDE_DIRS} ${QT6_INCLUDE_DIRS} ${wxWidgets_INCLUDE_DIRS})
list(JOIN toolkit_folders ":" toolkit_folders)
target_compile_definitions(guimutProject PRIVATE GUIMUT_TOOLKIT_FOLDERS="${toolkit_folders}")

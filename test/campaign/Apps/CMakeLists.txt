# Programs that start processes find the warden beside their own folder, as guimut does.
set_target_properties(unitProcess PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/unit)

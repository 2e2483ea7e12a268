file(GLOB headers CONFIGURE_DEPENDS *.h ${PROJECT_SOURCE_DIR}/lib/Toolkits/*/Runtime/*.h)
guimut_share(guimutRuntimeHeaders ${headers} ${PROJECT_SOURCE_DIR}/lib/Protocol/Runtime.h
             ${PROJECT_SOURCE_DIR}/lib/Protocol/Attribute.h)

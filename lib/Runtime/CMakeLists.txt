file(GLOB_RECURSE headers CONFIGURE_DEPENDS *.h)
guimut_share(guimutRuntimeHeaders ${headers})

// What the scanner writes into a Qt program. Every file of a schemata build compiles this, so it
// includes next to nothing, and it works in programs that link only QtCore.
#ifndef GUIMUT_RUNTIME_QT_HOOKS_H
#define GUIMUT_RUNTIME_QT_HOOKS_H

#include "Hook.h"
#include "Link.h"
#include "ListHook.h"

// A library that does not link QtWidgets still has listeners. CMake and qmake define these.
#if defined(QT_WIDGETS_LIB) || !defined(QT_CORE_LIB)
#define GUIMUT_QT_HAS_WIDGETS 1
#else
#define GUIMUT_QT_HAS_WIDGETS 0
#endif

#endif

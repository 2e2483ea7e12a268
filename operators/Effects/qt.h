// Every Qt effect, for a schemata build that chooses among them at run time.
#ifndef GUIMUT_OPERATORS_EFFECTS_QT_H
#define GUIMUT_OPERATORS_EFFECTS_QT_H
#ifndef GUIMUT_CHECK_RUNTIME
#pragma GCC system_header
#endif

#include "../../lib/Runtime/EffectLibrary.h"
#include "../AAL/qt.h"
#include "../REL/qt.h"
#include "Rows.h"

// A library that does not link QtWidgets still has listeners. CMake and qmake define these.
#if defined(QT_WIDGETS_LIB) || !defined(QT_CORE_LIB)
#define GUIMUT_QT_WIDGETS
#include "../ADW/qt.h"
#include "../AIW/qt.h"
#include "../ASW/qt.h"
#include "../EWWAR/qt.h"
#include "../EWWAS/qt.h"
#include "../EWWNAR/qt.h"
#include "../MLWE/qt.h"
#include "../MLWO/qt.h"
#include "../MLWP/qt.h"
#include "../MWA/qt.h"
#include "../MWL/qt.h"
#include "../MWS/qt.h"
#include "../MWT/qt.h"
#include "../REW/qt.h"
#include "../RWHW/qt.h"
#include "../SWI/qt.h"
#else
#include "../../lib/Toolkits/qt/Runtime/Hook.h"
#endif

namespace guimut {
namespace qt {

/// Static, because the table differs between the files of one program.
static inline Effect findEffect(const Mutation &mutation) {
  static const NamedEffect<Target> effects[] = {
      GUIMUT_LISTENER_EFFECTS,
#ifdef GUIMUT_QT_WIDGETS
      GUIMUT_WIDGET_EFFECTS,
#endif
  };
  return effectNamedBy(mutation, effects);
}

} // namespace qt
} // namespace guimut

#endif

// The effect that changes nothing, and logs what the test does with a site's widget or listener.
#ifndef GUIMUT_RUNTIME_QT_COVERAGE_H
#define GUIMUT_RUNTIME_QT_COVERAGE_H

#include "Hooks.h"
#include "Listener.h"
#include "Swap.h"

#if GUIMUT_QT_HAS_WIDGETS
#include "CoverageRecorder.h"
#endif

namespace guimut {
namespace qt {

/// Static, because it differs between the files of one program.
static inline void recordCoverage(const Mutation &site, Target &target) {
  if (target.spec || target.repetition || target.filter)
    return followListener(site, target);
  if (const MovableListener *listener = target.movable)
    return static_cast<void>(listener->connect(listener->sender, site.id(), followListener));
  // A call need not be on a widget, nor in the thread that has the widgets.
  if (target.update)
    site.applied();
#if GUIMUT_QT_HAS_WIDGETS
  const QCoreApplication *application = QCoreApplication::instance();
  if (target.object && application && application->thread() == QThread::currentThread() &&
      (target.object->isWidgetType() || actionOf(target.object)))
    return CoverageRecorder::shared().follow(site, target.object);
#endif
  if (!target.update)
    site.refused("the site gave no widget");
}

} // namespace qt
} // namespace guimut

#endif

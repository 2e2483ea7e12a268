// The effect that changes nothing, and logs what the test does with a site's widget or listener.
#ifndef GUIMUT_RUNTIME_QT_COVERAGE_H
#define GUIMUT_RUNTIME_QT_COVERAGE_H

#include "Hooks.h"
#include "Listener.h"

#if GUIMUT_QT_HAS_WIDGETS
#include "CoverageRecorder.h"
#endif

namespace guimut {
namespace qt {

/// Static, because it differs between the files of one program.
static inline void recordCoverage(const Mutation &site, Target &target) {
  if (target.spec || target.repetition || target.filter)
    return setCallsPerEvent(site, target, 1);
#if GUIMUT_QT_HAS_WIDGETS
  if (target.object && (target.object->isWidgetType() || actionOf(target.object)))
    return CoverageRecorder::shared().follow(site, target.object);
#endif
  site.refused("the site gave no widget");
}

} // namespace qt
} // namespace guimut

#endif

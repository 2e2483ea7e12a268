// The effect that changes nothing, and logs what the test does with a site's widget or listener.
#ifndef GUIMUT_RUNTIME_WX_COVERAGE_H
#define GUIMUT_RUNTIME_WX_COVERAGE_H

#include "Hooks.h"

namespace guimut {
namespace wx {

/// Static, because it differs between the files of one program.
static inline void recordCoverage(const Mutation &site, Target &) {
  site.refused("wx's objects are not followed");
}

} // namespace wx
} // namespace guimut

#endif

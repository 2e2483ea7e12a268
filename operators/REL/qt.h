// The listener is never called.
#ifndef GUIMUT_OPERATORS_REL_QT_H
#define GUIMUT_OPERATORS_REL_QT_H
#ifndef GUIMUT_CHECK_RUNTIME
#pragma GCC system_header
#endif

#include "../../lib/Toolkits/qt/Runtime/Listener.h"

namespace guimut {
namespace qt {

inline void rel(const Mutation &mutation, Target &target) { setCallsPerEvent(mutation, target, 0); }

} // namespace qt
} // namespace guimut

#endif

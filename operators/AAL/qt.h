// The listener runs twice for each event.
#ifndef GUIMUT_OPERATORS_AAL_QT_H
#define GUIMUT_OPERATORS_AAL_QT_H
#ifndef GUIMUT_CHECK_RUNTIME
#pragma GCC system_header
#endif

#include "../../lib/Toolkits/qt/Runtime/Listener.h"

namespace guimut {
namespace qt {

inline void aal(const Mutation &mutation, Target &target) { setCallsPerEvent(mutation, target, 2); }

} // namespace qt
} // namespace guimut

#endif
